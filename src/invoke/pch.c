#include "invoke/pch.h"

#include "invoke/recipe.h"
#include "invoke/workspace.h"
#include "read/classes.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"
#include "toolchains/canary.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

// Building and proving the headers costs about two plain compiles.
enum { COMPILES_BEFORE_BUILDING = 2 };

// Only the vendors' and the standard headers: a precompiled header forgets which concepts were checked in it.
static const char *const leading_include =
    "\\A[ \\t]*#[ \\t]*include[ \\t]*"
    "<(?:[a-z_]+|(?:hip/|cuda)[\\w/.]+|(?:math|std[a-z]+)\\.h)>[ \\t]*(?://.*)?\\z";

// clang's forced headers have included these, so they are not worth a precompiled header of their own.
static const char *const included_already = "\\A#include <c(math|stdlib)>\\z";

// Moves the includes that come before any other code into `headers`, and gives the rest at its own line
// numbers.
static char *split_leading_includes(const char *text, GString *headers) {
  GString *rest = g_string_new(NULL);
  for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
    g_autofree char *line = g_strndup(text, end - text);
    if (matches(included_already, line) || matches("\\A\\s*(//(.*[^\\\\])?|#line \\d+)?\\z", line))
      g_string_append(rest, line);
    else if (matches(leading_include, line))
      g_string_append_printf(headers, "%s\n", line);
    else
      break;
    g_string_append_c(rest, '\n');
  }
  return g_string_free(g_string_append(rest, text), FALSE);
}

static gboolean is_eligible(const Target *target, const char *text) {
  const Toolchain *toolchain = target->toolchain;
  if (!toolchain->family->may_bypass || toolchain->on_stubs || toolchain->dialect > DIALECT_HIP)
    return FALSE;
  // The user's own headers could replace the system's, and the recipe turns C++ modules off.
  g_autofree char *workloads = g_strdup_printf("-I%s/workloads", project_root());
  for (char **flag = WORDS(target->flags); *flag; flag++)
    if (matches("\\A-(I|i|-include|W|X|f.*modules)", *flag) && !g_str_equal(*flag, workloads) &&
        g_strcmp0(flag[1], "hip/hip_runtime.h") != 0)
      return FALSE;
  return !matches("^\\s*(export|import|module)\\b|__cpp_modules", text);
}

static gboolean has_been_wanted_enough(const char *folder) {
  g_autofree char *path = g_build_filename(folder, "wanted", NULL);
  int tally = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (tally < 0)
    return FALSE;
  gboolean enough = write(tally, "|", 1) == 1 && lseek(tally, 0, SEEK_CUR) > COMPILES_BEFORE_BUILDING;
  close(tally);
  return enough;
}

static Compile *follow_recipe(const json_t *recipe, const Target *target, const Request *request,
                              const char *text) {
  Scratch *scratch = scratch_new();
  g_auto(Workspace) workspace = workspace_in(scratch, target, request->product);
  workspace_fill(&workspace, text, request->quote_folder);
  g_autoptr(GPtrArray) commands = recipe_commands(recipe, scratch);
  Compile *compile = compile_by_commands(target, commands, &workspace.job, scratch);
  compile->precompiled = TRUE;
  return compile;
}

static gboolean passes_canaries(const json_t *recipe, const Target *target, const Request *request) {
  for (Canary canary = CANARY_VALID; canary <= CANARY_INVALID; canary++) {
    g_autofree char *source = canary_source(target->toolchain->dialect, canary);
    g_autoptr(Compile) compile = follow_recipe(recipe, target, request, source);
    g_autofree char *problem = canary_problem(compile, canary);
    if (problem)
      return FALSE;
  }
  return TRUE;
}

// A recipe with no commands records that the shortcut failed its proof.
static json_t *proven_recipe(const Target *target, const Request *request, const char *headers,
                             const char *folder) {
  g_autofree char *path = g_strdup_printf("%s/recipe-%d.json", folder, request->product);
  json_t *recipe = json_load_file(path, 0, NULL);
  if (recipe || !has_been_wanted_enough(folder))
    return recipe;
  g_autoptr(Lock) lock = lock_take(folder);
  recipe = json_load_file(path, 0, NULL);
  if (recipe)
    return recipe;
  recipe = recipe_build(target, request->product, headers, folder);
  if (!recipe || !passes_canaries(recipe, target, request)) {
    json_decref(recipe);
    recipe = json_object();
  }
  json_write_scratch(path, recipe);
  return recipe;
}

// The driver words the failures of its tools, and of itself, in its own way.
static gboolean needs_the_driver(const Reading *reading) {
  for (guint i = 0; i < reading->diagnostics->len; i++) {
    const Diagnostic *diagnostic = reading->diagnostics->pdata[i];
    if (diagnostic->is_error && !diagnostic->lines->len)
      return TRUE;
  }
  return reading->trouble != NULL && reading->outcome != OUTCOME_TIMEOUT;
}

Compile *compile_with_pch(const Target *target, const Request *request) {
  if (!is_eligible(target, request->text))
    return NULL;
  g_autoptr(GString) headers = g_string_new(NULL);
  g_autofree char *text = split_leading_includes(request->text, headers);
  g_autofree char *identity = target_identity(target);
  g_autofree char *key = digest(identity, headers->str, NULL);
  g_autofree char *folder = g_build_filename(request->pch_folder, key, NULL);
  make_folder(folder);
  g_autoptr(json_t) recipe = proven_recipe(target, request, headers->str, folder);
  g_autoptr(Compile) compile = json_object_size(recipe) ? follow_recipe(recipe, target, request, text) : NULL;
  return compile && !needs_the_driver(&compile->reading) ? g_steal_pointer(&compile) : NULL;
}
