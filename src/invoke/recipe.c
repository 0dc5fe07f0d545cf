#include "invoke/recipe.h"

#include "invoke/workspace.h"
#include "support/files.h"
#include "support/parallel.h"
#include "support/text.h"

// With C++20 modules on, clang before 21 merges a precompiled header's host and device overloads.
#define NO_MODULES "-fno-cxx-modules"

static gboolean add_driver_commands(GPtrArray *commands, GPtrArray *driver, const ProcessOptions *options) {
  words_add(driver, "-###", NULL);
  g_autoptr(Process) listing = process_run(WORDS(driver), options);
  g_autoptr(GPtrArray) lines = words_split(listing->output, "\n");
  for (char **line = WORDS(lines); *line; line++) {
    g_auto(GStrv) argv = NULL;
    if (**line != '"' || !g_shell_parse_argv(*line, NULL, &argv, NULL))
      continue;
    GPtrArray *command = words_new();
    words_add_all(command, argv);
    g_ptr_array_add(commands, command);
  }
  return process_succeeded(listing) && commands->len > 0;
}

static GPtrArray *without_options(const GPtrArray *command, const char *flags,
                                  const char *options_with_value) {
  GPtrArray *kept = words_new();
  for (char **word = WORDS(command); *word; word++)
    if (matches(options_with_value, *word) && word[1])
      word++;
    else if (!matches(flags, *word))
      words_add(kept, *word, NULL);
  return kept;
}

typedef struct {
  const GPtrArray *passes;
  const char *folder;
  const ProcessOptions *options;
} Passes;

// Gives {"header"}, or an empty object. Products of one pass share a header, since it is named after the
// flags that are left.
static json_t *precompile(guint index, const void *data) {
  const Passes *all = data;
  g_autoptr(GPtrArray) command =
      without_options(all->passes->pdata[index], "\\A(-S|-emit-(obj|llvm.*)|-cuid=.*)\\z",
                      "\\A-(o|fcuda-include-gpubinary|dumpdir)\\z");
  g_autofree char *line = words_join(command, "\n");
  g_autofree char *key = digest(line, NULL);
  g_autofree char *header = g_strdup_printf("%s/%s.pch", all->folder, key);
  // The headers' own templates would otherwise be instantiated again in every compile.
  words_add(command, NO_MODULES, "-fpch-instantiate-templates", "-emit-pch", "-o", header, NULL);
  g_autoptr(Process) process = file_exists(header) ? NULL : process_run(WORDS(command), all->options);
  json_t *answer = json_object();
  json_set_text(answer, "header", !process || process_succeeded(process) ? header : NULL);
  return answer;
}

json_t *recipe_build(const Target *target, Product product, const char *headers, const char *folder) {
  g_autofree char *template = g_build_filename(folder, "workspace", NULL);
  make_folder(template);
  g_auto(Workspace) workspace = workspace_in(template, target, product);
  // clang refuses a precompiled header whose source was touched since.
  if (!file_exists(workspace.source))
    workspace_fill(&workspace, headers, NULL);
  const ProcessOptions options = {.environment = WORDS(target->toolchain->environment), .scratch = template};
  g_autoptr(GPtrArray) drivers = job_commands(&workspace.job);
  g_autoptr(GPtrArray) commands = commands_new();
  for (guint i = 0; i < drivers->len; i++)
    if (!add_driver_commands(commands, drivers->pdata[i], &options))
      return NULL;

  const Toolchain *toolchain = target->toolchain;
  g_autoptr(GPtrArray) passes = g_ptr_array_new();
  for (guint i = 0; i < commands->len; i++) {
    GPtrArray *command = commands->pdata[i];
    if (!words_have(command, "-cc1") || !words_have(command, workspace.source))
      continue;
    if (!toolchain->family->may_bypass(toolchain->command->pdata[0], command->pdata[0]))
      return NULL;
    g_ptr_array_add(passes, command);
  }
  // The run's other processes may be waiting for these.
  g_autoptr(json_t) built = work_in_parallel(passes->len, precompile, &(Passes){passes, folder, &options});

  g_autoptr(json_t) steps = json_array();
  for (guint i = 0; i < commands->len; i++) {
    guint pass = 0;
    gboolean reads_source = g_ptr_array_find(passes, commands->pdata[i], &pass);
    const char *header = json_text(json_array_get(built, pass), "header");
    if (reads_source && !header)
      return NULL;
    g_autoptr(GPtrArray) step =
        without_options(commands->pdata[i], "(?!)", reads_source ? "\\A-include\\z" : "(?!)");
    if (reads_source)
      words_add(step, NO_MODULES, "-include-pch", header, NULL);
    json_array_append_new(steps, json_from_words(step));
  }
  return json_pack("{sssO}", "workspace", template, "commands", steps);
}

GPtrArray *recipe_commands(const json_t *recipe, const char *workspace_folder) {
  GPtrArray *commands = commands_new();
  const json_t *steps = json_object_get(recipe, "commands");
  for (size_t i = 0; i < json_array_size(steps); i++) {
    GPtrArray *command = json_to_words(json_array_get(steps, i));
    for (char **word = WORDS(command); *word; word++) {
      GString *moved = g_string_new(*word);
      g_string_replace(moved, json_text(recipe, "workspace"), workspace_folder, 0);
      g_free(*word);
      *word = g_string_free(moved, FALSE);
      // The driver would have made the folders of its temporary files.
      if (word > WORDS(command) && g_str_equal(word[-1], "-o")) {
        g_autofree char *parent = g_path_get_dirname(*word);
        make_folder(parent);
      }
    }
    g_ptr_array_add(commands, command);
  }
  return commands;
}
