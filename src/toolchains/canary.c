#include "toolchains/canary.h"

#include "read/classes.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"
#include "toolchains/cache.h"

char *canary_source(Dialect dialect, Canary canary) {
  g_autofree char *name = g_strconcat(
      "canaries/kernel", dialects[dialect == DIALECT_HIP ? DIALECT_CUDA : dialect].extension, NULL);
  g_autofree char *path = data_path(name);
  g_autofree char *text = read_data(path);
  return g_strconcat(canary == CANARY_INVALID ? "#define CANARY_INVALID\n" : "", text, NULL);
}

char *canary_problem(const Compile *compile, Canary canary) {
  const Reading *reading = &compile->reading;
  const Diagnostic *error = first_error(reading->diagnostics, NULL);
  if (reading->trouble)
    return g_strdup(reading->trouble);
  if (canary == CANARY_VALID)
    return error ? g_strdup_printf("it rejects a valid program: %s", error->text) : NULL;
  if (!error)
    return g_strdup("it accepts a program that uses an undeclared name");
  if (!diagnostic_is(error, CLASS_UNDECLARED) || !error->lines->len)
    return g_strdup_printf("its error for an undeclared name cannot be read: %s", error->text);
  return NULL;
}

static char *describe_host(const Toolchain *toolchain, const char *output) {
  g_autoptr(GPtrArray) parts = words_new();
  const Compiler *host =
      toolchain->host_compiler ? compiler_identify(toolchain->host_compiler, NULL, NULL) : NULL;
  if (host)
    words_printf(parts, "%s %s", host->family->name, host->version);
  g_autofree char *libc = capture("canary: glibc (\\d+ \\d+)", output);
  g_autofree char *gnu = capture("canary: .*libstdcxx (\\d+)", output);
  g_autofree char *llvm = capture("canary: .*libcxx (\\d+)", output);
  if (libc)
    words_printf(parts, "glibc %s", g_strdelimit(libc, " ", '.'));
  if (gnu || llvm)
    words_printf(parts, gnu ? "libstdc++ %s" : "libc++ %s", gnu ? gnu : llvm);
  return parts->len ? words_join(parts, ", ") : g_strdup("none");
}

// *lasting is whether the same attempt would fail again; a crash or a missing tool may be gone next time.
static json_t *run_canaries(const Target *target, gboolean *lasting) {
  json_t *answer = json_object();
  for (Canary canary = CANARY_VALID; canary <= CANARY_INVALID; canary++) {
    g_autofree char *source = canary_source(target->toolchain->dialect, canary);
    g_autoptr(Compile) compile = compile_text(target, &(Request){.text = source});
    g_autofree char *problem = canary_problem(compile, canary);
    if (problem) {
      json_set_text(answer, "problem", problem);
      *lasting = canary == CANARY_VALID && compile->reading.outcome == OUTCOME_REJECT;
      break;
    }
    if (canary == CANARY_VALID) {
      g_autofree char *host = describe_host(target->toolchain, compile->output);
      json_set_text(answer, "host", host);
    }
  }
  return answer;
}

void toolchain_prove(Toolchain *toolchain) {
  g_autoptr(Settings) settings = settings_new();
  g_autoptr(Target) target = target_new(toolchain, settings);
  g_autofree char *identity = target_identity(target);
  g_autofree char *source = canary_source(toolchain->dialect, CANARY_VALID);
  g_autofree char *key = digest("canary", identity, source, NULL);
  g_autoptr(json_t) answer = probe_recall(key);
  if (!answer) {
    gboolean lasting = TRUE;
    answer = run_canaries(target, &lasting);
    if (lasting)
      probe_remember(key, answer);
  }
  toolchain->problem = g_strdup(json_text(answer, "problem"));
  if (!toolchain->problem) {
    g_free(toolchain->host);
    toolchain->host = g_strdup(json_text(answer, "host"));
  }
}
