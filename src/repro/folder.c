#include "repro/folder.h"

#include "attempt/attempt.h"
#include "repro/llvm_test.h"
#include "repro/script.h"
#include "repro/write_up.h"
#include "support/error.h"
#include "support/files.h"
#include "support/text.h"

#define SCRIPT_NAME "repro.sh"

static gboolean put_file(const char *folder, const char *name, const char *text, GError **error) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname(path);
  make_folder(parent);
  return g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT,
                                  g_str_equal(name, SCRIPT_NAME) ? 0777 : 0666, error);
}

static gboolean put_reproducer(const char *folder, const Exhibit *exhibit, GError **error) {
  g_autofree char *script = script_text(exhibit);
  return put_file(folder, exhibit->source_name, exhibit->text, error) &&
         put_file(folder, SCRIPT_NAME, script, error);
}

// Gives what the compiler printed.
static char *verify(const char *folder, const Exhibit *exhibit, GError **error) {
  g_autofree char *script = g_build_filename(folder, SCRIPT_NAME, NULL);
  g_autoptr(Process) process = process_run(
      (char *[]){"env", "-u", "COMPILER", "-u", "COMPILER_SETUP", "-u", "FILECHECK", "sh", script, NULL},
      &(ProcessOptions){.scratch = folder, .unlimited = exhibit->symptom->outcome == OUTCOME_TIMEOUT});
  if (process_succeeded(process))
    return capture("\\A([\\s\\S]*?)The behaviour is still there\\.\\n\\z", process->output);
  g_autofree char *output = g_strchomp(printable(process->output));
  fail(error, "the script does not show the behaviour again, so nothing was written. It printed:\n%s",
       output);
  return NULL;
}

// The newest release of each family, and the one before the subject's; `installed` is sorted.
static GPtrArray *worth_comparing(const GPtrArray *installed, const Toolchain *own,
                                  const Toolchain *against) {
  GPtrArray *others = g_ptr_array_new();
  if (against)
    g_ptr_array_add(others, (void *)against);
  for (guint i = 0; i < installed->len; i++) {
    const Toolchain *each = installed->pdata[i];
    const Toolchain *next = installed->pdata[MIN(i + 1, installed->len - 1)];
    if ((next == each || next->family != each->family || g_str_equal(next->id, own->id)) &&
        !g_str_equal(each->id, own->id) && !(against && g_str_equal(each->id, against->id)))
      g_ptr_array_add(others, (void *)each);
  }
  return others;
}

static json_t *result_on(const Toolchain *toolchain, const Exhibit *exhibit, const char *folder,
                         gboolean reduced, GError **error) {
  // Only the case itself can be taken through its steps.
  if (exhibit->product != PRODUCT_OBJECT && !reduced)
    return subject_case_result(exhibit->subject, toolchain, error);
  g_autofree char *source = g_build_filename(folder, exhibit->source_name, NULL);
  g_autoptr(Settings) settings = subject_standalone_settings(exhibit->subject, toolchain);
  return attempt_result(source, toolchain, settings);
}

// The first that rejects what the subject's compiler accepts, or accepts what it does not.
static const Toolchain *first_opposite(const Exhibit *exhibit, const GPtrArray *others, const json_t *results,
                                       const Family *family_or_null) {
  const char *opposite = exhibit->symptom->outcome == OUTCOME_ACCEPT ? "reject" : "accept";
  for (guint i = 0; i < others->len; i++) {
    const Toolchain *other = others->pdata[i];
    if (g_strcmp0(json_text(json_array_get(results, i), "outcome"), opposite) == 0 &&
        (!family_or_null || other->family == family_or_null))
      return other;
  }
  return NULL;
}

gboolean folder_write(const char *folder, const Exhibit *exhibit, const Toolchain *against, gboolean reduced,
                      GError **error) {
  const Toolchain *own = exhibit->target->toolchain;
  g_autoptr(Scratch) trial = scratch_new();
  g_autofree char *output = put_reproducer(trial, exhibit, error) ? verify(trial, exhibit, error) : NULL;
  if (!output)
    return FALSE;

  g_autoptr(GPtrArray) installed = toolchains_for_whole_files(DIALECT_BIT(own->dialect));
  g_autoptr(GPtrArray) others = worth_comparing(installed, own, against);
  g_autoptr(json_t) results = json_array();
  for (guint i = 0; i < others->len; i++)
    if (json_array_append_new(results, result_on(others->pdata[i], exhibit, trial, reduced, error)) != 0)
      return FALSE;
  if (!exhibit->subject->chosen && exhibit->symptom->outcome == OUTCOME_ACCEPT &&
      !first_opposite(exhibit, others, results, NULL))
    return fail(
        error,
        "%s accepts it and no other compiler rejects it, so there is nothing to reproduce. If it should be "
        "rejected, mark the line with '// expect-error: CLASS'",
        own->id);

  g_autofree char *remark = NULL;
  g_autofree char *test =
      own->family == &clang_family && !exhibit_is_as_expected(exhibit)
          ? llvm_test_text(exhibit, first_opposite(exhibit, others, results, &clang_family), &remark)
          : NULL;
  g_autofree char *test_name = g_build_filename(LLVM_TEST_FOLDER, exhibit->source_name, NULL);
  g_autofree char *page = write_up(exhibit, &(Evidence){output, results, remark, test != NULL, reduced});
  return put_reproducer(folder, exhibit, error) && put_file(folder, "report.md", page, error) &&
         (!test || put_file(folder, test_name, test, error));
}
