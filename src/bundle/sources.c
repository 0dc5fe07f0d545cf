#include "bundle/sources.h"

#include "families/runtime.h"
#include "plan/admission.h"
#include "steps/steps.h"
#include "support/files.h"
#include "support/text.h"
#include "toolchains/features.h"

#include <string.h>

Toolchain *absent_opencl_toolchain(void) {
  const Family *family = &nvidia_opencl_family;
  const char *release = family_newest_release(family);
  g_autofree char *name = g_strconcat(family->name, "-", release, NULL);
  const Compiler compiler = {family, NVIDIA_OPENCL_LIBRARY, (char *)release, .banner = "",
                             name,   .fingerprint = ""};
  return toolchain_new(&compiler, DIALECT_OPENCL, NULL);
}

// Each may have a "!" in front.
static GPtrArray *features_needed(const Plan *plan, const Case *subject) {
  GPtrArray *features = words_new();
  for (char **flag = WORDS(plan->settings->flags); *flag; flag++) {
    g_autofree char *standard = capture("\\A-cl-std=(.+)", *flag);
    if (standard && feature_exists(standard))
      words_add(features, standard, NULL);
  }
  g_autoptr(GPtrArray) needs = case_directives(subject, plan->target->toolchain, DIRECTIVE_NEEDS);
  for (guint i = 0; i < needs->len; i++)
    g_ptr_array_extend_and_steal(features, words_split(((const Directive *)needs->pdata[i])->argument, ","));
  return features;
}

static void admit(const Plan *plan, Verdict *verdict) {
  const Toolchain *toolchain = plan->target->toolchain;
  const Case *subject = verdict->subject;
  g_autoptr(GPtrArray) features = features_needed(plan, subject);
  for (char **feature = WORDS(features); *feature; feature++) {
    g_autofree char *probe = feature_probe(*feature + (**feature == '!'), DIALECT_OPENCL);
    if (!probe)
      admission_require(plan, verdict, *feature);
  }
  for (DirectiveKind kind = DIRECTIVE_EXPECT_ERROR; kind <= DIRECTIVE_EXPECT_ANY; kind++)
    if (case_has(subject, toolchain, kind))
      verdict_skip(verdict, "a bundle cannot judge the markers of a case that is built where it runs");
  for (const Step *const *step = steps; *step; step++)
    if (*step != &execute_step && case_has_step(plan, subject, *step))
      verdict_skip(verdict, "a bundle cannot take the %s step of a case that is built where it runs",
                   (*step)->name);
  if (plan_suits_arch(plan, verdict)) {
    verdict->outcome = OUTCOME_ACCEPT;
    verdict_skip(verdict, LEFT_TO_BUNDLE);
  }
}

GPtrArray *sources_admit(const Plan *plan) {
  GPtrArray *verdicts = g_ptr_array_new_with_free_func((GDestroyNotify)verdict_free);
  for (guint i = 0; i < plan->file->cases->len; i++)
    if (admission_selects(plan, plan->file->cases->pdata[i])) {
      Verdict *verdict = verdict_new(plan->file->cases->pdata[i]);
      admit(plan, verdict);
      g_ptr_array_add(verdicts, verdict);
    }
  return verdicts;
}

// Headers keep their absolute paths below this folder, so relative includes still lead to them.
#define MIRROR "include"

static void write_below(const char *bundle, const char *name, const char *text) {
  g_autofree char *path = g_build_filename(bundle, name, NULL);
  g_autofree char *parent = g_path_get_dirname(path);
  make_folder(parent);
  write_scratch(path, text);
}

// Adds every file that an include of the text could mean, whether or not the preprocessor would get to it.
static void add_included(GPtrArray *headers, const char *text, const char *own_folder,
                         const GPtrArray *search_path) {
  g_autoptr(GPtrArray) names = captures("^\\s*#\\s*include\\s*[<\"]([^/].*?)[>\"]", text);
  for (char **name = WORDS(names); *name; name++) {
    for (guint i = 0; i <= search_path->len; i++) {
      g_autofree char *path =
          g_canonicalize_filename(*name, i < search_path->len ? search_path->pdata[i] : own_folder);
      if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
        words_add_unique(headers, path);
    }
  }
}

static void copy_headers(const Plan *plan, const GPtrArray *search_path, const char *bundle) {
  g_autoptr(GPtrArray) headers = words_new();
  g_autofree char *source =
      case_source(plan->file, (const Case **)plan->file->cases->pdata, plan->file->cases->len);
  add_included(headers, source, plan->folder, search_path);
  for (guint i = 0; i < headers->len; i++) {
    g_autofree char *text = read_data(headers->pdata[i]);
    g_autofree char *name = g_strconcat(MIRROR, headers->pdata[i], NULL);
    g_autofree char *folder = g_path_get_dirname(headers->pdata[i]);
    write_below(bundle, name, text);
    add_included(headers, text, folder, search_path);
  }
}

static char *mirrored_options(const Plan *plan, const char *bundle) {
  g_autoptr(GPtrArray) search_path = words_new();
  g_autoptr(GPtrArray) flags = words_new();
  words_add(search_path, plan->folder, NULL);
  for (char **flag = WORDS(plan->target->flags); *flag; flag++)
    if (g_str_equal(*flag, "-I") && flag[1])
      g_ptr_array_add(search_path, g_canonicalize_filename(*++flag, NULL));
    else if (g_str_has_prefix(*flag, "-I"))
      g_ptr_array_add(search_path, g_canonicalize_filename(*flag + strlen("-I"), NULL));
    else
      words_add(flags, *flag, NULL);
  for (char **folder = WORDS(search_path); *folder; folder++) {
    g_autofree char *mirrored = g_build_filename(bundle, MIRROR, *folder, NULL);
    make_folder(mirrored);
    words_printf(flags, "-I" MIRROR "%s", *folder);
  }
  copy_headers(plan, search_path, bundle);
  return opencl_options(WORDS(flags));
}

static void copy_probes(const Plan *plan, Execution *execution, const char *bundle) {
  g_autoptr(GPtrArray) features = features_needed(plan, execution->verdict->subject);
  for (char **feature = WORDS(features); *feature; feature++) {
    gboolean unwanted = **feature == '!';
    g_autofree char *probe = feature_probe(*feature + unwanted, DIALECT_OPENCL);
    g_autofree char *name = g_strdup_printf("features/%s.cl", *feature + unwanted);
    if (probe) {
      write_below(bundle, name, probe);
      words_printf(execution->probes, "%s%s", unwanted ? "!" : "", name);
    }
  }
}

void sources_complete(const Plan *plan, const GPtrArray *executions, const char *bundle) {
  g_autofree char *options = executions->len ? mirrored_options(plan, bundle) : NULL;
  for (guint i = 0; i < executions->len; i++) {
    Execution *execution = executions->pdata[i];
    g_free(execution->options);
    execution->options = g_strdup(options);
    copy_probes(plan, execution, bundle);
  }
}
