// A libFuzzer harness for everything that reads text that we did not write. The first byte picks the reader.
#include "parsers.h"

#include "compare/groups.h"
#include "judge/record.h"
#include "plan/attribution.h"
#include "project/options.h"
#include "report/document.h"
#include "report/summary.h"
#include "steps/assembly.h"
#include "steps/probes.h"
#include "support/text.h"

static void fuzz_case_file(char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(CaseFile) file = case_file_parse(text, "file.cu", &error);
  g_assert_true((file == NULL) == (error != NULL));
  if (file)
    g_free(case_source(file, (const Case **)file->cases->pdata, file->cases->len));
}

// Whatever a failed compile says, it is never an acceptance, and a case is never rejected without an error.
static void fuzz_diagnostics(char *text) {
  g_auto(Reading) reading = reading_of(&(Process){.code = 1, .output = text}, "a.cu", "clang,nvcc,gcc", TRUE);
  g_assert_true(reading.outcome != OUTCOME_ACCEPT);
  g_assert_true(reading.outcome != OUTCOME_REJECT || first_error(reading.diagnostics, NULL));
  g_autoptr(CaseFile) file = case_file_parse(
      "int a;\n// case: one\nf(); // expect-error: no-match\n// case: two\nint b;\n", "a.cu", NULL);
  g_autoptr(Verdict) one = verdict_new(file->cases->pdata[0]);
  g_autoptr(Verdict) two = verdict_new(file->cases->pdata[1]);
  G_GNUC_UNUSED g_auto(Attribution) shares = attribute(file, NULL, (Verdict *[]){one, two}, 2, &reading);
  verdict_judge(two, NULL, reading.outcome, reading.diagnostics);
  g_assert_true(reading.outcome != OUTCOME_REJECT || verdict_deviates(two) || two->broken);
}

// Whatever is read must be written so that it reads the same.
static void fuzz_record(char *text) {
  g_autoptr(Record) record = record_parse(text, "id", "path", NULL);
  if (!record)
    return;
  g_autofree char *written = record_format(record);
  g_autoptr(Record) again = record_parse(written, "id", "path", NULL);
  g_assert_nonnull(again);
  g_autofree char *rewritten = record_format(again);
  g_assert_cmpstr(rewritten, ==, written);
}

// Results that pass the check of their shape can be summarised and compared, and differ in nothing from
// themselves.
static void fuzz_results(char *text) {
  g_autoptr(json_t) document = json_loads(text, 0, NULL);
  if (!document || !document_check(document, "path", NULL))
    return;
  g_autoptr(Summary) summary = summary_new(SUMMARY_WITH_TABLE);
  g_autoptr(GPtrArray) notices = words_new();
  document_visit(document, summary_add, summary);
  g_free(summary_text(summary, notices));
  g_autoptr(json_t) comparison = results_compare(document, document);
  for (ChangeList list = 0; list < LIST_COUNT; list++)
    g_ptr_array_unref(groups_of(comparison, list));
}

static void fuzz_command_line(char *text) {
  g_autoptr(GPtrArray) words = words_split(text, "\n");
  for (gboolean by_nvcc = FALSE; by_nvcc <= TRUE; by_nvcc++)
    g_ptr_array_unref(options_read(WORDS(words), "/nonexistent", by_nvcc, NULL));
}

static void fuzz_assembly(char *text) {
  g_assert_cmpint(assembly_instructions(text), >=, 0);
  for (Pass pass = 0; pass < PASS_COUNT; pass++)
    g_hash_table_unref(facts_read(text, pass));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static void (*const readers[UINT8_MAX + 1])(char *text) = {
      ['c'] = fuzz_case_file, ['d'] = fuzz_diagnostics,  ['r'] = fuzz_record,
      ['j'] = fuzz_results,   ['o'] = fuzz_command_line, ['a'] = fuzz_assembly};
  if (!size || !readers[data[0]])
    return 0;
  g_autofree char *text = g_strndup((const char *)data + 1, size - 1);
  readers[data[0]](text);
  return 0;
}
