#include "plan/lit.h"

#include "families/family.h"
#include "plan/trial.h"
#include "support/error.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"
#include "toolchains/search.h"
#include "toolchains/tags.h"

#include <string.h>

// What %clang and its like stand for: the plain command, less its action and files.
static char *substitution_for(const Session *session, const Toolchain *toolchain) {
  g_autoptr(Settings) settings = settings_new();
  settings->arch = g_strdup(session->options.arch);
  g_autoptr(Target) target = target_new(toolchain, settings);
  g_autoptr(GPtrArray) commands =
      job_commands(&(Job){.target = target, .source = "SOURCE", .output = "OUTPUT"});
  g_autoptr(GPtrArray) words = words_new();
  words_add(words, program_path(), "lit-compile", toolchain->family->message_tables, "env", NULL);
  words_add_all(words, WORDS(toolchain->environment));
  for (char **word = WORDS((GPtrArray *)commands->pdata[0]); *word; word++)
    if (!matches("\\A(-c|-S|-o|--cuda-device-only|SOURCE|OUTPUT)\\z", *word))
      words_add(words, *word, NULL);
  return shell_line(WORDS(words));
}

gboolean lit_prepare(const Session *session, GError **error) {
  g_autoptr(json_t) glue = json_pack("{s[]s{}s[]s[]}", "toolchains", "tools", "families", "folders");
  for (guint i = 0; i < session->toolchains->len; i++) {
    const Toolchain *toolchain = session->toolchains->pdata[i];
    if (toolchain->problem)
      continue;
    g_autoptr(GPtrArray) tags = toolchain_tags(toolchain);
    g_autofree char *command = substitution_for(session, toolchain);
    if (!toolchain->on_stubs)
      words_add(tags, "real-headers", NULL);
    json_array_append_new(json_object_get(glue, "toolchains"),
                          json_pack("{ssssssssso}", "id", toolchain->id, "family", toolchain->family->name,
                                    "extension", dialects[toolchain->dialect].extension, "command", command,
                                    "features", json_from_words(tags)));
  }
  for (const Family *const *family = families; *family; family++)
    json_array_append_new(json_object_get(glue, "families"), json_string((*family)->name));
  for (const char *const *folder = suite_folders; *folder; folder++)
    json_array_append_new(json_object_get(glue, "folders"), json_string(*folder));
  const char *const tools[] = {"FileCheck", "not", "split-file", "count"};
  for (size_t i = 0; i < G_N_ELEMENTS(tools); i++)
    json_set_text(json_object_get(glue, "tools"), tools[i], llvm_tool(tools[i]));
  json_set_text(glue, "program", program_path());
  json_set_text(glue, "root", project_root());
  json_set_text(glue, "generated", generated_root());
  g_autofree char *path = g_build_filename(session->folder, "lit.json", NULL);
  json_write_scratch(path, glue);
  return json_array_size(json_object_get(glue, "toolchains")) ||
         fail(error, session->toolchains->len ? "no toolchain can be used"
                                              : "none of these compilers has that dialect");
}

static void add_our_suite(GPtrArray *paths) {
  for (const char *const *folder = suite_folders; *folder; folder++)
    add_matching_paths(paths, project_root(), *folder);
  add_matching_paths(paths, generated_root(), "generated");
}

GPtrArray *lit_paths(char *const *names, GError **error) {
  g_autoptr(GPtrArray) paths = words_new();
  if (!*names)
    add_our_suite(paths);
  for (; *names; names++) {
    g_autofree char *path = case_file_path(*names);
    g_autofree char *real = resolve_path(path);
    if (!real) {
      fail(error, "%s: no such file or folder", *names);
      return NULL;
    }
    if (g_str_equal(real, project_root()))
      add_our_suite(paths);
    else
      words_add_unique(paths, real);
  }
  return g_steal_pointer(&paths);
}

// lit finds a suite by its configuration file, so each source root gets one in the session's folder.
static char *path_for_lit(const Session *session, const char *path) {
  g_autofree char *parent = g_path_get_dirname(path);
  g_autofree char *generated = g_build_filename(generated_root(), "generated", NULL);
  const char *root = parent;
  if (g_str_equal(path, generated) || path_below(path, generated))
    root = generated_root();
  else if (is_suite_file(path))
    root = project_root();
  g_autofree char *key = digest(root, NULL);
  g_autofree char *suite = g_strdup_printf("%s/suite-%s", session->folder, key);
  make_folder(suite);
  g_autofree char *source_link = g_build_filename(suite, "source-root", NULL);
  g_autofree char *configuration = g_build_filename(suite, "lit.site.cfg.py", NULL);
  write_scratch(source_link, root);
  write_scratch(configuration,
                "import pathlib\n"
                "config.test_source_root = pathlib.Path(__file__).with_name('source-root').read_text()\n"
                "lit_config.load_config(config, lit_config.params['configuration'])\n");
  return g_build_filename(suite, path_below(path, root), NULL);
}

static gboolean run_once(const Session *session, const GPtrArray *argv, GError **error) {
  g_autofree char *temporary = g_build_filename(session->folder, "tmp", NULL);
  make_folder(temporary);
  const ProcessOptions options = {.scratch = temporary, .unlimited = TRUE, .show_output = TRUE};
  g_autoptr(Process) process = process_run(WORDS(argv), &options);
  // lit exits with 1 when a test fails, but also when it stops on an error of its own.
  g_autofree char *finished = g_build_filename(session->folder, "lit-finished.json", NULL);
  if (process->end == PROCESS_EXITED && process->code <= 1 && remove(finished) == 0)
    return TRUE;
  g_autofree char *ending = process_describe(process);
  return fail(error, "lit did not finish the run: it %s", ending);
}

static json_int_t shard_setting(const char *options, const char *option, const char *variable) {
  g_autofree char *pattern = g_strdup_printf("--%s[= ](\\d+)", option);
  g_autofree char *given = capture(pattern, options);
  const char *text = given ? given : g_getenv(variable);
  return text ? g_ascii_strtoll(text, NULL, 10) : 0;
}

static json_t *shard_of(char *const *lit_options) {
  g_autofree char *options = lit_options ? g_strjoinv(" ", (char **)lit_options) : g_strdup("");
  json_int_t count = shard_setting(options, "num-shards", "LIT_NUM_SHARDS");
  return count ? json_pack("{sIsI}", "index", shard_setting(options, "run-shard", "LIT_RUN_SHARD"), "count",
                           count)
               : NULL;
}

gboolean lit_run(Session *session, const GPtrArray *paths, char *const *lit_options, GError **error) {
  if (!llvm_tool("lit"))
    return fail(error, "lit was not found: run ./run_tests.sh --setup, or install llvm-tools");
  if (!lit_prepare(session, error))
    return FALSE;
  g_autoptr(GPtrArray) argv = words_new();
  words_add(argv, llvm_tool("lit"), "--succinct", NULL);
  words_printf(argv, "--param=session=%s", session->folder);
  words_printf(argv, "--param=configuration=%s/lit.cfg.py", project_root());
  words_add_all(argv, lit_options);
  session->shard = shard_of(lit_options);
  words_printf(argv, "--output=%s/lit-finished.json", session->folder);
  for (char **path = WORDS(paths); *path; path++)
    g_ptr_array_add(argv, path_for_lit(session, *path));
  if (!run_once(session, argv, error))
    return FALSE;
  if (!shortcut_was_withdrawn(session))
    return TRUE;
  notify("a shortcut changed a verdict, so the run starts again without it");
  return run_once(session, argv, error);
}
