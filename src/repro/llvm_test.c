#include "repro/llvm_test.h"

#include "support/files.h"
#include "support/text.h"
#include "toolchains/sdk.h"
#include "toolchains/tags.h"

#include <string.h>

#define HOST_TRIPLE "x86_64-unknown-linux-gnu"
#define FRONT_END_FLAG "\\A-(std=|cl-|[DUOW]|f(no-)?gpu-|ffast-math|ffp-contract=)"

typedef struct {
  const Exhibit *exhibit;
  gboolean needs_sdk; // it keeps its includes, and goes through the driver
  char *body;
} Draft;

static char *replaced(char *text, const char *pattern, const char *replacement) {
  g_autofree char *owned = text;
  return replace_matches(pattern, owned, replacement);
}

static void add_declarations(GString *body, const Exhibit *exhibit) {
  g_autoptr(GPtrArray) rows = table_load("repro/declarations.tsv", 3);
  for (guint i = 0; i < rows->len; i++) {
    const Row *row = rows->pdata[i];
    if (matches(row->cells[0], exhibit->text) && qualifier_fits(row->cells[1], exhibit->target->toolchain))
      g_string_append_printf(body, "%s\n", row->cells[2]);
  }
}

static char *body_of(const Exhibit *exhibit, gboolean needs_sdk) {
  g_autofree char *text = replaced(g_strdup(exhibit->text), "//\\s*(RUN:|expected-).*", "");
  text = replaced(text, MARKER_IN_WORDS "an? (error|warning) ", "// expected-\\1 1+ {{}} ");
  if (!needs_sdk)
    text = replaced(text, "^[ \\t]*#[ \\t]*include.*\\n", "");
  GString *body = g_string_new(NULL);
  if (!strstr(text, "// expected-"))
    g_string_append(body, exhibit->symptom->outcome == OUTCOME_ACCEPT ? "// expected-error@*:* 1+ {{}}\n"
                                                                      : "// expected-no-diagnostics\n");
  g_string_append_c(body, '\n');
  if (!needs_sdk)
    add_declarations(body, exhibit);
  return g_string_free(g_string_append(body, text), FALSE);
}

static char *opencl_triple(const Exhibit *exhibit) {
  g_autofree char *line = job_shell_line(&(Job){.target = exhibit->target, .source = "in", .output = "out"});
  return capture("--target=(\\S+)", line);
}

// The flags that select each pass, one pass a string.
static GPtrArray *passes_of(const Draft *draft) {
  const Target *target = draft->exhibit->target;
  Dialect dialect = target->toolchain->dialect;
  const char *device = dialect == DIALECT_CUDA ? "nvptx64-nvidia-cuda" : "amdgcn-amd-amdhsa";
  g_autofree char *triple = dialect == DIALECT_OPENCL ? opencl_triple(draft->exhibit) : g_strdup(HOST_TRIPLE);
  GPtrArray *passes = words_new();
  if (dialect > DIALECT_HIP) {
    words_printf(passes, "%s%s%s", draft->needs_sdk ? "--target=" : "-triple ", triple,
                 dialect == DIALECT_OPENCL && !draft->needs_sdk ? " -finclude-default-header" : "");
  } else if (draft->needs_sdk) {
    words_printf(passes, "--offload-arch=%s --cuda-host-only", target->arch);
    words_printf(passes, "--offload-arch=%s --cuda-device-only", target->arch);
  } else {
    words_printf(passes, "-triple %s -aux-triple %s", triple, device);
    words_printf(passes, "-triple %s -aux-triple %s -target-cpu %.*s -fcuda-is-device", device, triple,
                 (int)strcspn(target->arch, ":"), target->arch);
  }
  return passes;
}

static GPtrArray *run_flags(const Draft *draft, const char *pass, const char *action) {
  const Target *target = draft->exhibit->target;
  GPtrArray *flags = words_split(pass, " ");
  for (char **flag = WORDS(target->flags); *flag; flag++)
    if (draft->needs_sdk || matches(FRONT_END_FLAG, *flag))
      words_add(flags, *flag, NULL);
  g_ptr_array_extend_and_steal(flags, words_split(action, " "));
  const char *const checks[] = {"-verify", strstr(draft->body, "expected-warning")
                                               ? "-verify-ignore-unexpected=note"
                                               : "-verify-ignore-unexpected=note,warning"};
  for (size_t i = 0; i < G_N_ELEMENTS(checks); i++)
    words_add(flags, draft->needs_sdk ? "-Xclang" : checks[i], draft->needs_sdk ? checks[i] : NULL, NULL);
  words_add(flags, "-x", dialects[target->toolchain->dialect].language, NULL);
  return flags;
}

// As lit would, where %clang_cc1 is the front end with its own headers and no others.
static Process *run_line(const Draft *draft, const Toolchain *toolchain, const GPtrArray *flags) {
  g_autoptr(Scratch) scratch = scratch_new();
  g_autofree char *path = g_build_filename(scratch, draft->exhibit->source_name, NULL);
  write_scratch(path, draft->body);
  g_autoptr(GPtrArray) command = words_new();
  if (draft->needs_sdk) {
    words_add_all(command, WORDS(toolchain->command));
    words_add_all(command, WORDS(toolchain->workaround));
  } else {
    g_autofree char *resources = host_answer(toolchain->command->pdata[0], "-print-resource-dir");
    words_add(command, toolchain->command->pdata[0], "-cc1", "-nostdsysteminc", "-internal-isystem", NULL);
    words_printf(command, "%s/include", resources);
  }
  words_add_all(command, WORDS(flags));
  words_add(command, path, NULL);
  return process_run(WORDS(command), &(ProcessOptions){.folder = scratch, .scratch = scratch});
}

static int count_lines(const char *pattern, const char *text) {
  g_auto(GStrv) parts = g_regex_split(regex_cached(pattern), text, 0);
  return MAX((int)g_strv_length(parts) - 1, 0);
}

// A test that failed for want of a header would go on failing once the fault was mended.
static gboolean fails_for_the_fault(const Draft *draft, const GPtrArray *flags) {
  const Symptom *symptom = draft->exhibit->symptom;
  g_autoptr(Process) process = run_line(draft, draft->exhibit->target->toolchain, flags);
  const char *unexpected = strstr(process->output, "seen but not expected");
  if (symptom->outcome == OUTCOME_ACCEPT)
    return !unexpected && strstr(process->output, "expected but not seen");
  if (symptom->outcome == OUTCOME_REJECT)
    return unexpected && symptom_in_text(symptom, unexpected) &&
           count_lines("^  (?:File|Line|\\(frontend\\))", unexpected) <= symptom->errors;
  return process->end == PROCESS_SIGNALLED || (!unexpected && process->code > 1) ||
         strstr(process->output, "error in backend");
}

// The RUN lines that fail for the fault, and that pass on the sound clang.
static char *run_lines(const Draft *draft, const char *action, const Toolchain *sound) {
  GString *lines = g_string_new(NULL);
  g_autoptr(GPtrArray) passes = passes_of(draft);
  for (char **pass = WORDS(passes); *pass; pass++) {
    g_autoptr(GPtrArray) flags = run_flags(draft, *pass, action);
    if (!fails_for_the_fault(draft, flags))
      continue;
    g_autoptr(Process) on_sound = sound ? run_line(draft, sound, flags) : NULL;
    g_autofree char *line = replaced(shell_line(WORDS(flags)), "%", "%%");
    // Some errors are due in the device pass alone, and without a sound clang there is no telling which.
    if (!sound && draft->exhibit->symptom->outcome == OUTCOME_ACCEPT)
      g_string_truncate(lines, 0);
    if (!sound || process_succeeded(on_sound))
      g_string_append_printf(lines, "// RUN: %s %s %%s\n", draft->needs_sdk ? "%clang" : "%clang_cc1", line);
  }
  return g_string_free(lines, FALSE);
}

static char *first_that_shows_it(const Exhibit *exhibit, const Toolchain *sound, gboolean *needs_sdk) {
  const char *const actions[] = {"-fsyntax-only", "-S -o /dev/null"};
  for (*needs_sdk = FALSE; *needs_sdk <= TRUE; ++*needs_sdk)
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
      g_autofree char *body = body_of(exhibit, *needs_sdk);
      g_autofree char *lines = run_lines(&(Draft){exhibit, *needs_sdk, body}, actions[i], sound);
      if (*lines)
        return g_strconcat(lines, body, NULL);
    }
  return NULL;
}

char *llvm_test_text(const Exhibit *exhibit, const Toolchain *sound, char **remark) {
  const Toolchain *toolchain = exhibit->target->toolchain;
  gboolean needs_sdk = FALSE;
  gboolean in_front_end =
      exhibit->showing == SHOWN_BY_COMPILING && exhibit->symptom->outcome != OUTCOME_TIMEOUT;
  char *text = in_front_end ? first_that_shows_it(exhibit, sound, &needs_sdk) : NULL;
  if (text)
    *remark = g_strdup_printf(
        "It fails with %s, and %s%s.%s", toolchain->id,
        sound ? "passes with " : "no clang without the fault was at hand to pass it", sound ? sound->id : "",
        needs_sdk ? " It still needs the SDK's or the system's headers, which LLVM's tests "
                    "may not use: reduce it first."
                  : "");
  else
    *remark = g_strdup("There is no -verify test, since clang's own diagnostics do not show this behaviour.");
  return text;
}
