// Candidates are judged by one pass of each compiler, with precompiled headers. That is far cheaper than the
// plain commands but may differ from them, so they have the last word.
#include "repro/reduce.h"

#include "repro/candidate.h"
#include "repro/rewrites.h"
#include "support/error.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

#include <sys/stat.h>
#include <unistd.h>

typedef struct {
  const char *source_name;
  const char *pch_folder;
  json_t *quick, *plain; // lists of demands
} Reduction;

static void add_demands(const Reduction *reduction, const Target *target, Product product,
                        const Symptom *symptom, const char *text) {
  json_array_append_new(reduction->plain, demand_new(target, product, symptom));
  const Request requests[] = {{.text = text, .product = PRODUCT_DEVICE_ASM},
                              {.text = text, .product = PRODUCT_HOST_ASM}};
  for (size_t i = 0; i < G_N_ELEMENTS(requests); i++) {
    g_autoptr(Compile) compile = compile_text(target, &requests[i]);
    if (symptom_shown(symptom, compile)) {
      product = requests[i].product;
      break;
    }
  }
  json_array_append_new(reduction->quick, demand_new(target, product, symptom));
}

static gboolean add_opposite_demands(const Reduction *reduction, const Exhibit *exhibit,
                                     const Toolchain *against, GError **error) {
  g_autoptr(Target) target = standalone_target(exhibit->subject, against);
  g_autoptr(Compile) compile =
      compile_text(target, &(Request){.text = exhibit->text, .product = exhibit->product});
  g_autoptr(Symptom) symptom = symptom_new(compile, NULL);
  Outcome needed = exhibit->symptom->outcome == OUTCOME_ACCEPT ? OUTCOME_REJECT : OUTCOME_ACCEPT;
  if (symptom->outcome != needed)
    return fail(error, "%s does not %s this program, so it cannot be reduced against it: %s", against->id,
                outcome_name(needed), reading_cause(&compile->reading));
  add_demands(reduction, target, exhibit->product, symptom, exhibit->text);
  return TRUE;
}

static char *run_cvise(const Reduction *reduction, const char *folder, const char *pass_group,
                       const char *text, GError **error) {
  g_autofree char *source = g_build_filename(folder, reduction->source_name, NULL);
  g_autofree char *test = g_build_filename(folder, "interesting.sh", NULL);
  g_autofree char *command = shell_line((char *[]){(char *)program_path(), "repro-candidate", (char *)folder,
                                                   (char *)reduction->source_name, NULL});
  g_autofree char *script = g_strdup_printf("#!/bin/sh\nexec %s\n", command);
  g_autofree char *passes = data_path(pass_group);
  write_scratch(source, text);
  write_scratch(test, script);
  chmod(test, 0700);
  g_autoptr(Process) process =
      process_run((char *[]){"cvise", "--tidy", "--skip-key-off", "--pass-group-file", passes, test,
                             (char *)reduction->source_name, NULL},
                  &(ProcessOptions){.environment = (char *[]){"PYTHONUTF8=1", NULL},
                                    .folder = folder,
                                    .scratch = folder,
                                    .unlimited = TRUE,
                                    .show_output = isatty(STDERR_FILENO)});
  if (process_succeeded(process))
    return read_text(source, error);
  g_autofree char *ending = process_describe(process);
  g_autofree char *output = printable(process->output);
  fail(error, "C-Vise %s\n%s", ending, output);
  return NULL;
}

static char *rewritten(const char *folder, const char *original) {
  const Rewrite rewrites[] = {rewrite_without_namespace, rewrite_without_alias, rewrite_without_parameter};
  char *text = g_strdup(original);
  for (size_t i = 0; i < G_N_ELEMENTS(rewrites); i++) {
    char *candidate;
    for (guint place = 0; (candidate = rewrites[i](text, place));) {
      gboolean better = !g_str_equal(candidate, text) && candidate_passes(folder, candidate);
      g_free(better ? text : candidate);
      text = better ? candidate : text;
      place += !better;
    }
  }
  return text;
}

// Whole lines and blocks go first, since the passes on tokens cost a compile for each token.
static char *shrink(const Reduction *reduction, const char *folder, const char *text, GError **error) {
  g_autofree char *coarse = run_cvise(reduction, folder, "repro/coarse.json", text, error);
  g_autofree char *simpler = coarse ? rewritten(folder, coarse) : NULL;
  return simpler ? run_cvise(reduction, folder, "repro/fine.json", simpler, error) : NULL;
}

// Bisects the way that the reduction took, for a late candidate that the plain commands agree with.
static char *last_confirmed(const Reduction *reduction, const char *folder, const char *original) {
  g_autoptr(GPtrArray) paths = candidates_passed(folder);
  char *confirmed = g_strdup(original);
  for (guint low = 0, high = paths->len; low < high;) {
    guint middle = (low + high) / 2;
    char *text = read_data(paths->pdata[middle]);
    gboolean agrees = demands_met(reduction->plain, text, NULL);
    g_free(agrees ? confirmed : text);
    confirmed = agrees ? text : confirmed;
    *(agrees ? &low : &high) = middle + agrees;
  }
  return confirmed;
}

// The rounds are ever slower and closer to the plain commands; each takes over where the last went astray.
static gboolean reduce_text(const Reduction *reduction, char **text, GError **error) {
  const struct {
    const json_t *demands;
    const char *pch_folder;
  } rounds[] = {{reduction->quick, reduction->pch_folder},
                {reduction->plain, reduction->pch_folder},
                {reduction->plain, NULL}};
  for (size_t i = 0; i < G_N_ELEMENTS(rounds); i++) {
    g_autoptr(Scratch) folder = scratch_new();
    candidates_prepare(folder, rounds[i].demands, *text, rounds[i].pch_folder);
    if (!candidate_passes(folder, *text))
      continue;
    g_autofree char *reduced = shrink(reduction, folder, *text, error);
    if (!reduced)
      return FALSE;
    gboolean confirmed = demands_met(reduction->plain, reduced, NULL);
    g_autofree char *earlier = *text;
    *text = confirmed ? g_steal_pointer(&reduced) : last_confirmed(reduction, folder, earlier);
    if (confirmed)
      return TRUE;
  }
  return fail(error, "the compilers do not give the same verdicts each time, so this cannot be reduced");
}

static gboolean can_be_reduced(const Exhibit *exhibit, const Toolchain *against, GError **error) {
  g_autofree char *cvise = g_find_program_in_path("cvise");
  Outcome outcome = exhibit->symptom->outcome;
  if (exhibit->showing != SHOWN_BY_COMPILING)
    return fail(error,
                "wrong code cannot be reduced: an empty or undefined program would fail its checks too");
  if (outcome == OUTCOME_TIMEOUT)
    return fail(error, "a time-out cannot be reduced: each step would take the whole time limit");
  if (outcome == OUTCOME_ACCEPT && !against)
    return fail(error,
                "an accepted program would be reduced to nothing: add --against a compiler that rejects it");
  if (!cvise)
    return fail(error, "--reduce needs C-Vise: install the cvise package of Debian or Ubuntu");
  if (!against)
    notify("without --against, the reduced program may be one that deserves its error");
  return TRUE;
}

gboolean exhibit_reduce(Exhibit *exhibit, const Toolchain *against, GError **error) {
  if (!can_be_reduced(exhibit, against, error))
    return FALSE;
  // C-Vise never ends on bytes that are not UTF-8.
  g_autofree char *original = exhibit->text;
  exhibit->text = g_utf8_make_valid(original, -1);
  g_autoptr(Scratch) pch_folder = scratch_new();
  g_autoptr(json_t) quick = json_array();
  g_autoptr(json_t) plain = json_array();
  const Reduction reduction = {exhibit->source_name, pch_folder, quick, plain};
  add_demands(&reduction, exhibit->target, exhibit->product, exhibit->symptom, exhibit->text);
  if (against && !add_opposite_demands(&reduction, exhibit, against, error))
    return FALSE;
  notify("reducing with C-Vise; this may take minutes");
  return reduce_text(&reduction, &exhibit->text, error);
}
