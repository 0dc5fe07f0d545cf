#include "repro/write_up.h"

#include "attempt/attempt.h"
#include "attempt/survey.h"
#include "catalogue/findings.h"
#include "catalogue/rules.h"
#include "repro/script.h"
#include "support/files.h"
#include "support/markup.h"
#include "support/text.h"

#include <string.h>

enum { SHOWN_SOURCE_BYTES = 6000, SHOWN_OUTPUT_BYTES = 6000 };

// Whatever comes from a user or a compiler goes into a block.
static void add_block(GString *page, const char *text) {
  g_autofree char *safe = printable(text);
  g_autofree char *block = markdown_block(safe);
  g_string_append_printf(page, "%s\n", block);
}

static void add_versions(GString *page, const Exhibit *exhibit) {
  const Toolchain *toolchain = exhibit->target->toolchain;
  g_autofree char *versions =
      g_strdup_printf("%s\n\ntoolchain:    %s%s\narchitecture: %s\nhost:         %s", toolchain->banner,
                      toolchain->id, toolchain->on_stubs ? ", on stub headers" : "",
                      exhibit->target->arch ? exhibit->target->arch : "the host's", toolchain->host);
  g_string_append(page, "## Versions\n\n");
  add_block(page, versions);
}

static void add_command(GString *page, const Exhibit *exhibit, const Evidence *evidence) {
  g_string_append_printf(page, "## Source\n\n`%s`%s%s\n\n", exhibit->source_name,
                         evidence->reduced ? ", reduced with C-Vise" : "",
                         strlen(exhibit->text) <= SHOWN_SOURCE_BYTES ? ":" : " is in this folder.");
  if (strlen(exhibit->text) <= SHOWN_SOURCE_BYTES)
    add_block(page, exhibit->text);
  g_autofree char *commands = script_commands(exhibit);
  g_string_append(page, "## Command\n\n");
  add_block(page, commands);
  g_string_append_printf(
      page,
      "`./repro.sh` %sruns this, and exits with 0 while the behaviour is there. Set `COMPILER` to "
      "try another build.\n\n",
      script_writes_headers(exhibit) ? "writes the small files below `headers/`, " : "");
}

static void add_expected(GString *page, const Exhibit *exhibit) {
  const Subject *subject = exhibit->subject;
  const char *sentence = "It compiles.";
  if (exhibit->showing != SHOWN_BY_COMPILING)
    sentence = exhibit->showing == SHOWN_BY_RUNNING ? "The program exits with 0."
                                                    : "The generated code passes the checks in the source.";
  else if (subject->expected && g_str_has_prefix(subject->expected, "anything"))
    sentence = "Nothing is promised, except that the compiler neither crashes nor hangs.";
  else if (subject->expected && g_str_has_prefix(subject->expected, "reject"))
    sentence = "It is rejected.";
  else if (subject->expected && strchr(subject->expected, ','))
    sentence = "It compiles, with a warning.";
  else if (!subject->expected && exhibit->symptom->outcome == OUTCOME_ACCEPT)
    sentence = "It is rejected, as by the other compilers below.";
  g_string_append_printf(
      page, "## Expected behaviour\n\n%s%s%s\n\n", sentence,
      strstr(exhibit->text, MARKER_IN_WORDS) ? " A comment in the source says where." : "",
      exhibit_is_as_expected(exhibit) ? " This compiler does so: there is no fault to report." : "");
}

static void add_actual(GString *page, const Exhibit *exhibit, const Evidence *evidence) {
  g_string_append_printf(page, "## Actual behaviour\n\nThe compiler %s.\n\n", exhibit_predicate(exhibit));
  // The files that clang asks for were temporary, and the source replaces them.
  g_autofree char *output =
      replace_matches("^.*note: diagnostic msg: *\\n\\*{20}[\\s\\S]*?\\*{20}\\n", evidence->output, "");
  g_autofree char *start = g_strndup(output, SHOWN_OUTPUT_BYTES);
  if (*start)
    add_block(page, start);
}

static void add_sources_of(GString *page, const Rule *rule) {
  g_autoptr(GPtrArray) rows = table_load("sources.tsv", 3);
  g_autoptr(GPtrArray) keys = words_split(rule->source, ":;");
  for (guint i = 0; i < rows->len; i++) {
    const Row *row = rows->pdata[i];
    if (words_have(keys, row->cells[0]))
      g_string_append_printf(page, "- %s: %s, %s\n", row->cells[0], row->cells[1], row->cells[2]);
  }
}

static void add_rule(GString *page, const json_t *result) {
  const Rule *rule = rule_find(json_text(result, "rule"));
  g_string_append(page, "## Rule\n\n");
  if (!rule) {
    g_string_append(page, "The source names no rule.\n\n");
    return;
  }
  g_autofree char *statement = g_strdup_printf("%s: %s\nsource: %s", rule->id, rule->statement, rule->source);
  add_block(page, statement);
  add_sources_of(page, rule);
  g_string_append_printf(page, "\nH, D and HD stand for `__host__`, `__device__` and both.%s\n\n",
                         g_strcmp0(json_text(result, "deviation"), "divergence") == 0
                             ? " No document binds this compiler to the rule, so this is a divergence."
                             : "");
}

static void add_findings(GString *page, const json_t *result) {
  g_autoptr(GPtrArray) ids = json_to_words(json_object_get(result, "findings"));
  words_add(ids, json_text(result, "finding"), NULL);
  for (char **id = WORDS(ids); *id; id++) {
    const Finding *finding = finding_named(*id);
    g_autofree char *text = g_strdup_printf("%s\nWorkaround: %s", finding->reason, finding->workaround);
    g_string_append_printf(page, "## %s known finding %s\n\n",
                           json_text(result, "finding") ? "The" : "Looks like the", finding->id);
    add_block(page, text);
    if (finding->upstream)
      g_string_append_printf(page, "Reported as <%s>.\n\n", finding->upstream);
  }
}

static void add_others(GString *page, const json_t *others) {
  g_autoptr(GString) table = g_string_new(NULL);
  for (size_t i = 0; i < json_array_size(others); i++) {
    const json_t *result = json_array_get(others, i);
    const char *problem = json_string_value(json_array_get(json_object_get(result, "problems"), 0));
    g_autofree char *detail = problem ? g_strdup(problem) : attempt_headline(result);
    g_autofree char *row =
        g_strdup_printf("%-22s %-7s  %s", json_text(result, "toolchain"), verdict_word(result), detail);
    g_string_append_printf(table, "%s\n", g_strchomp(row));
  }
  g_string_append(page, "## Other compilers\n\n");
  if (table->len)
    add_block(page, table->str);
  else
    g_string_append(page, "None was installed.\n\n");
}

char *write_up(const Exhibit *exhibit, const Evidence *evidence) {
  const Toolchain *toolchain = exhibit->target->toolchain;
  GString *page = g_string_new(NULL);
  g_string_append_printf(page, "# %s %s (%s) %s\n\n", toolchain->family->name, toolchain->version,
                         dialects[toolchain->dialect].name, exhibit_predicate(exhibit));
  add_versions(page, exhibit);
  add_command(page, exhibit, evidence);
  add_expected(page, exhibit);
  add_actual(page, exhibit, evidence);
  add_rule(page, exhibit->subject->result);
  add_findings(page, exhibit->subject->result);
  add_others(page, evidence->others);
  if (evidence->llvm_remark)
    g_string_append(page, "## Test for LLVM\n\n");
  if (evidence->has_llvm_test)
    g_string_append_printf(page, "`" LLVM_TEST_FOLDER "/%s` states the expected behaviour. ",
                           exhibit->source_name);
  g_string_append(page, evidence->llvm_remark ? evidence->llvm_remark : "");
  g_autofree char *text = g_string_free(page, FALSE);
  return g_strconcat(g_strchomp(text), "\n", NULL);
}
