#include "bundle/bundle.h"

#include "bundle/choices.h"
#include "bundle/sources.h"
#include "families/runtime.h"
#include "plan/file_check.h"
#include "plan/trial.h"
#include "steps/steps.h"
#include "support/error.h"
#include "support/files.h"
#include "support/parallel.h"
#include "support/paths.h"
#include "support/text.h"

// Machine code runs only within its own major version, so the default covers the A100 to the H200.
#define DEFAULT_NVIDIA_GPUS "sm_80,sm_90"

typedef struct {
  const Session *session;
  const char *folder;
  Choices toolchains, results;
  GString *list; // for the script: one toolchain a line
} Bundle;

// One file's share of it, for one toolchain.
typedef struct {
  const Bundle *bundle;
  const Toolchain *toolchain;
  char *subfolder;
  GString *plan_text;
  Choices results;
  gboolean has_programs;
} Part;

static void build_for_each_gpu(const Part *part, const Plan *plan, GPtrArray *executions) {
  g_autofree char *chosen = arch_for_dialect(plan->session->options.arch, DIALECT_CUDA);
  const char *nvidia = chosen ? chosen : DEFAULT_NVIDIA_GPUS;
  g_autoptr(GPtrArray) gpus = words_split(
      part->toolchain->dialect == DIALECT_CUDA ? nvidia : dialects[DIALECT_HIP].default_arch, ",");
  const char *built = NULL;
  for (char **gpu = WORDS(gpus); *gpu; gpu++) {
    const char *arch = arch_to_run_on(plan, *gpu);
    if (!built || !g_str_equal(arch, built))
      executions_build(plan, executions, *gpu, part->bundle->folder, part->subfolder);
    built = arch;
  }
}

static void add_plan(Part *part, Plan *plan) {
  gboolean as_source = part->toolchain->dialect == DIALECT_OPENCL;
  plan->is_for_bundle = TRUE;
  g_autoptr(GPtrArray) verdicts = as_source ? sources_admit(plan) : trial_run(plan);
  g_autoptr(GPtrArray) waiting = g_ptr_array_new();
  for (guint i = 0; i < verdicts->len; i++) {
    Verdict *verdict = verdicts->pdata[i];
    if (g_strcmp0(verdict->skipped, LEFT_TO_BUNDLE) == 0) {
      g_clear_pointer(&verdict->skipped, g_free);
      g_ptr_array_add(waiting, verdict);
    }
  }
  g_autoptr(GPtrArray) executions = executions_new(plan, waiting);
  build_for_each_gpu(part, plan, executions);
  if (as_source)
    sources_complete(plan, executions, part->bundle->folder);
  executions_write_plan(plan, executions, part->plan_text);
  for (guint i = 0, next = 0; i < verdicts->len; i++) {
    const Execution *execution = next < executions->len ? executions->pdata[next] : NULL;
    if (execution && execution->verdict == verdicts->pdata[i]) {
      choices_add_execution(&part->results, plan, execution);
      part->has_programs |= !execution->launch.threads;
      next++;
    } else {
      choices_add_settled(&part->results, plan, verdicts->pdata[i]);
    }
  }
}

static gboolean add_file(Part *part, const CaseFile *file, GError **error) {
  for (guint i = 0; i < file->checks->len; i++) {
    const Settings *settings = file->checks->pdata[i];
    if (!(file_dialects(file, settings) & DIALECT_BIT(part->toolchain->dialect)))
      continue;
    g_autoptr(Plan) plan = plan_new(part->bundle->session, file, settings, part->toolchain, error);
    if (!plan)
      return FALSE;
    add_plan(part, plan);
  }
  return TRUE;
}

static char *subfolder_of(const Toolchain *toolchain) {
  return g_strdelimit(g_strdup(toolchain->id), "/", '_');
}

typedef struct {
  const Bundle *bundle;
  const Toolchain *toolchain;
  const GPtrArray *files;
} Parts;

static json_t *build_part(guint index, const void *data) {
  const Parts *parts = data;
  g_autofree char *parent = subfolder_of(parts->toolchain);
  g_autofree char *subfolder = g_strdup_printf("%s/%u", parent, index);
  g_autoptr(GString) plan_text = g_string_new(NULL);
  g_autoptr(GString) results = g_string_new(NULL);
  Part part = {parts->bundle, parts->toolchain, subfolder, plan_text, .results = {.text = results}};
  g_autoptr(GError) error = NULL;
  add_file(&part, parts->files->pdata[index], &error);
  json_t *answer = json_pack("{sbsi}", "has_programs", part.has_programs, "exit", part.results.exit_status);
  json_set_text(answer, "error", error ? error->message : NULL);
  json_set_text(answer, "plan", plan_text->str);
  json_set_text(answer, "results", results->str);
  return answer;
}

static void copy_into(const char *source, const char *folder) {
  g_autofree char *name = g_path_get_basename(source);
  g_autofree char *destination = g_build_filename(folder, name, NULL);
  copy_executable(source, destination);
}

// The programs of a toolchain share one copy of the CUDA runtime.
static void write_plan(Bundle *bundle, const Toolchain *toolchain, const char *text, gboolean has_programs) {
  g_autofree char *subfolder = subfolder_of(toolchain);
  g_autofree char *folder = g_build_filename(bundle->folder, subfolder, NULL);
  g_autofree char *path = g_build_filename(folder, "plan", NULL);
  write_scratch(path, text);
  g_autofree char *library = has_programs ? cuda_runtime_library(toolchain) : NULL;
  if (library)
    copy_into(library, folder);
  Runtime runtime = runtime_of(toolchain);
  g_string_append_printf(bundle->list, "%s %s %s %" G_GUINT64_FORMAT "\n", subfolder, runtime.backend,
                         runtime.library, execution_time_limit(bundle->session));
}

static gboolean add_toolchain(Bundle *bundle, guint index, const GPtrArray *files, GError **error) {
  const Toolchain *toolchain = bundle->session->toolchains->pdata[index];
  notify("bundling for %s", toolchain->id);
  g_autoptr(json_t) parts = work_in_parallel(files->len, build_part, &(Parts){bundle, toolchain, files});
  g_autoptr(GString) plan_text = g_string_new(NULL);
  gboolean has_programs = FALSE;
  for (size_t i = 0; i < json_array_size(parts); i++) {
    const json_t *part = json_array_get(parts, i);
    if (json_text(part, "error"))
      return fail(error, "%s", json_text(part, "error"));
    g_string_append(plan_text, json_text(part, "plan"));
    choices_append(&bundle->results, json_text(part, "results"),
                   (int)json_integer_value(json_object_get(part, "exit")));
    has_programs |= json_flag(part, "has_programs");
  }
  if (plan_text->len)
    write_plan(bundle, toolchain, plan_text->str, has_programs);
  g_autofree char *label = plan_text->len ? subfolder_of(toolchain) : NULL;
  choices_add_toolchain(&bundle->toolchains, json_array_get(bundle->session->descriptions, index), label);
  return TRUE;
}

static GPtrArray *load_executed_files(const GPtrArray *paths, GError **error) {
  g_autoptr(GPtrArray) found = case_files_below(paths);
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func((GDestroyNotify)case_file_free);
  for (char **path = WORDS(found); *path; path++) {
    g_autoptr(CaseFile) file = case_file_load(*path, error);
    if (!file)
      return NULL;
    for (guint i = 0; file && i < file->all_directives->len; i++)
      if (g_str_equal(((const Directive *)file->all_directives->pdata[i])->name, execute_step.name))
        g_ptr_array_add(files, g_steal_pointer(&file));
  }
  return g_steal_pointer(&files);
}

static void write_script(const Bundle *bundle) {
  g_autofree char *choices = choices_text(&bundle->toolchains, &bundle->results, bundle->session);
  g_autofree char *choices_path = g_build_filename(bundle->folder, "choices", NULL);
  g_autofree char *list_path = g_build_filename(bundle->folder, "toolchains", NULL);
  g_autofree char *script = data_path("bundle/run.sh");
  write_scratch(choices_path, choices);
  write_scratch(list_path, bundle->list->str);
  copy_into(device_program(), bundle->folder);
  copy_into(script, bundle->folder);
}

gboolean bundle_write(const Session *session, const GPtrArray *paths, const char *folder, int *exit_status,
                      GError **error) {
  g_autoptr(GPtrArray) files = load_executed_files(paths, error);
  if (!files)
    return FALSE;
  g_autoptr(GString) toolchains = g_string_new(NULL);
  g_autoptr(GString) results = g_string_new(NULL);
  g_autoptr(GString) list = g_string_new(NULL);
  Bundle bundle = {session, folder, {.text = toolchains}, {.text = results}, list};
  for (guint i = 0; i < session->toolchains->len; i++)
    if (!add_toolchain(&bundle, i, files, error))
      return FALSE;
  if (!list->len)
    return fail(error, "nothing to bundle: these toolchains built no case with an execute step");
  write_script(&bundle);
  *exit_status = bundle.results.exit_status;
  return TRUE;
}
