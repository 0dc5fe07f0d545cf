#include "attempt/attempt.h"

#include "attempt/shield.h"
#include "catalogue/findings.h"
#include "read/classes.h"
#include "support/error.h"
#include "support/files.h"
#include "support/parallel.h"
#include "support/paths.h"
#include "support/text.h"
#include "toolchains/resolve.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

guint source_dialect_bit(const char *path, const Settings *settings, GError **error) {
  Dialect dialect = settings->dialect ? dialect_named(settings->dialect) : dialect_of_path(path);
  if (access(path, R_OK) != 0)
    return fail(error, "%s: %s", path, g_strerror(errno));
  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
    return fail(error, "%s: not a regular file", path);
  if (dialect == DIALECT_COUNT)
    return fail(error, "%s: its extension names no dialect; use --dialect", path);
  return DIALECT_BIT(dialect);
}

GPtrArray *toolchains_for_whole_files(guint dialect_bits) {
  GPtrArray *toolchains = toolchains_installed(dialect_bits);
  gboolean has_sdk = FALSE;
  for (guint i = toolchains->len; i-- > 0;) {
    const Toolchain *toolchain = toolchains->pdata[i];
    if (toolchain->problem || (toolchain->family->device_only && toolchain->dialect != DIALECT_OPENCL))
      g_ptr_array_remove_index(toolchains, i);
    else
      has_sdk |= !toolchain->on_stubs;
  }
  for (guint i = toolchains->len; has_sdk && i-- > 0;)
    if (((const Toolchain *)toolchains->pdata[i])->on_stubs)
      g_ptr_array_remove_index(toolchains, i);
  toolchains_sort(toolchains);
  return toolchains;
}

static char *name_in_results(const char *path) {
  g_autofree char *current = g_get_current_dir();
  g_autofree char *home = resolve_path(current);
  return case_file_name(path, home);
}

static json_t *result_for_source(const char *path, const Toolchain *toolchain, Status status,
                                 const char *reason) {
  g_autofree char *name = name_in_results(path);
  return result_for_file(name, toolchain, status, reason);
}

json_t *attempt_impossible(const char *path, const Toolchain *toolchain, const char *reason) {
  g_autofree char *unusable = g_strconcat(TOOLCHAIN_UNUSABLE ": ", toolchain->problem, NULL);
  return result_for_source(path, toolchain, STATUS_BROKEN, reason ? reason : unusable);
}

// nvcc gives the shell a source's real path too, so a link would not do: such a source is copied.
static Compile *compile_source(const Target *target, const char *path, GError **error) {
  g_autofree char *absolute = g_canonicalize_filename(path, NULL);
  g_autofree char *real = resolve_path(absolute);
  if (real && (!target->toolchain->family->uses_shell || (is_inert(absolute) && is_inert(real))))
    return compile_file(target, PRODUCT_OBJECT, absolute);
  g_autofree char *text = read_text(path, error);
  g_autofree char *folder = g_path_get_dirname(absolute);
  return text ? compile_text(target, &(Request){.text = text, .quote_folder = folder}) : NULL;
}

static json_t *located_diagnostic(const Diagnostic *diagnostic) {
  json_t *object =
      diagnostic_to_json(diagnostic, diagnostic->lines->len ? g_array_index(diagnostic->lines, int, 0) : 0);
  g_autofree char *header = diagnostic->elsewhere ? capture("(.*):\\d+\\z", diagnostic->elsewhere) : NULL;
  if (header && file_exists(header)) {
    g_autofree char *name = name_in_results(header);
    g_autofree char *place = g_strconcat(name, diagnostic->elsewhere + strlen(header), NULL);
    json_set_text(object, "arose", place);
  }
  return object;
}

static void add_reading(json_t *result, const Reading *reading, const Toolchain *toolchain) {
  g_autoptr(GPtrArray) findings = words_new();
  for (guint i = 0; i < reading->diagnostics->len; i++) {
    const Diagnostic *diagnostic = reading->diagnostics->pdata[i];
    json_array_append_new(json_object_get(result, "diagnostics"), located_diagnostic(diagnostic));
    g_autofree char *whole = g_strconcat(diagnostic->text, "\n", diagnostic->notes->str, NULL);
    if (diagnostic->is_error)
      findings_add_alike(findings, whole, toolchain->family->name);
  }
  json_object_set_new(result, "findings", json_from_words(findings));
  if (result_status(result) != STATUS_BROKEN)
    json_set_text(result, "outcome", outcome_name(reading->outcome));
  if (result_status(result) == STATUS_FAIL)
    json_set_text(result, "expected", "accept");
}

// Stub headers that the user did not ask for, and so have a remark, lack most of the SDK's names.
static char *what_is_missing(const Reading *reading, const Toolchain *toolchain) {
  const Diagnostic *header = first_error(reading->diagnostics, CLASS_MISSING_HEADER);
  const Diagnostic *name = first_error(reading->diagnostics, CLASS_UNDECLARED);
  if (header)
    return g_strconcat("a header is missing: ", header->text, NULL);
  if (name && toolchain->on_stubs && toolchain->remark)
    return g_strconcat("it has no SDK, which may be why: ", name->text, NULL);
  return NULL;
}

json_t *attempt_result(const char *path, const Toolchain *toolchain, const Settings *settings) {
  if (toolchain->problem)
    return attempt_impossible(path, toolchain, NULL);
  g_autoptr(Scratch) scratch = scratch_new();
  Settings shielded = *settings;
  g_autoptr(GPtrArray) flags = toolchain->family->uses_shell ? flags_shielded(settings->flags, scratch)
                                                             : g_ptr_array_ref(settings->flags);
  shielded.flags = flags;
  g_autoptr(Target) target = target_new(toolchain, &shielded);
  g_autoptr(GError) error = NULL;
  g_autoptr(Compile) compile = compile_source(target, path, &error);
  if (!compile)
    return attempt_impossible(path, toolchain, error->message);

  const Reading *reading = &compile->reading;
  g_autofree char *missing = what_is_missing(reading, toolchain);
  Status status = missing || reading->outcome == OUTCOME_NONE ? STATUS_BROKEN
                  : reading->outcome == OUTCOME_ACCEPT        ? STATUS_PASS
                                                              : STATUS_FAIL;
  json_t *result = result_for_source(path, toolchain, status, missing ? missing : reading->trouble);
  json_set_text(result, "arch", target->arch);
  add_reading(result, reading, toolchain);
  return result;
}

typedef struct {
  const char *path;
  const GPtrArray *toolchains;
  const Settings *settings;
} Attempts;

static json_t *attempt_one(guint index, const void *data) {
  const Attempts *attempts = data;
  return attempt_result(attempts->path, attempts->toolchains->pdata[index], attempts->settings);
}

json_t *attempt_results(const char *path, const GPtrArray *toolchains, const Settings *settings) {
  return work_in_parallel(toolchains->len, attempt_one, &(Attempts){path, toolchains, settings});
}

char *attempt_headline(const json_t *result) {
  if (json_text(result, "reason"))
    return printable(json_text(result, "reason"));
  const json_t *diagnostics = json_object_get(result, "diagnostics");
  const json_t *shown = json_array_get(diagnostics, 0);
  for (size_t i = json_array_size(diagnostics); i-- > 0;)
    if (g_str_equal(json_text(json_array_get(diagnostics, i), "severity"), "error"))
      shown = json_array_get(diagnostics, i);
  if (!shown)
    return g_strdup("");
  GString *line = g_string_new(NULL);
  json_int_t number = json_integer_value(json_object_get(shown, "line"));
  if (json_text(shown, "arose"))
    g_string_append_printf(line, "%s: ", json_text(shown, "arose"));
  else if (number)
    g_string_append_printf(line, "line %" JSON_INTEGER_FORMAT ": ", number);
  g_autoptr(GPtrArray) classes = json_to_words(json_object_get(shown, "classes"));
  g_autofree char *names = words_join(classes, ", ");
  g_string_append_printf(line, "%s: %s", json_text(shown, "severity"), json_text(shown, "text"));
  if (!words_have(classes, CLASS_UNCLASSIFIED))
    g_string_append_printf(line, " [%s]", names);
  return g_string_free(line, FALSE);
}
