#include "bundle/bundle.h"
#include "bundle/sources.h"
#include "commands/commands.h"
#include "plan/lit.h"
#include "support/error.h"
#include "support/files.h"
#include "support/text.h"
#include "toolchains/resolve.h"

#include <errno.h>
#include <stdio.h>

// Of OpenCL, only the runtime in NVIDIA's driver can be counted on where the bundle runs.
static GPtrArray *toolchains_to_bundle(char *const *specs, guint dialect_bits, GError **error) {
  g_autoptr(GPtrArray) present = words_new();
  gboolean with_opencl = FALSE;
  for (; specs && *specs; specs++) {
    if (matches("\\Apocl(@|\\z)|/libpocl\\.", *specs)) {
      fail(error, "PoCL needs no GPU and cannot be bundled; use gpuconform run");
      return NULL;
    }
    if (matches("\\Anvidia-opencl(@|\\z)", *specs))
      with_opencl = TRUE;
    else
      words_add(present, *specs, NULL);
  }
  GPtrArray *toolchains =
      present->len || !with_opencl
          ? toolchains_resolve(WORDS(present), dialect_bits & ~DIALECT_BIT(DIALECT_OPENCL), error)
          : toolchains_new();
  if (toolchains && with_opencl && dialect_bits & DIALECT_BIT(DIALECT_OPENCL))
    g_ptr_array_add(toolchains, absent_opencl_toolchain());
  return toolchains;
}

// The folder appears whole or not at all.
static gboolean write_in_place(const Session *session, const GPtrArray *paths, const char *output,
                               int *status, GError **error) {
  g_autofree char *destination = g_canonicalize_filename(output, NULL);
  g_autofree char *parent = g_path_get_dirname(destination);
  g_autofree char *partial = g_strconcat(destination, ".XXXXXX", NULL);
  if (g_mkdir_with_parents(parent, 0777) != 0 || !g_mkdtemp_full(partial, 0777))
    return fail(error, "cannot write %s: %s", output, g_strerror(errno));
  remove_on_exit(partial);
  return bundle_write(session, paths, partial, status, error) &&
         (rename(partial, destination) == 0 || fail(error, "cannot write %s: %s", output, g_strerror(errno)));
}

static int bundle(GOptionContext *context, char ***argv) {
  g_auto(SessionOptions) options = {0};
  g_autofree char *output = NULL;
  const GOptionEntry entries[] = {
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The folder to create", "DIR"}, {0}};
  session_add_options(&options, context);
  session_add_target_options(&options, context);
  g_option_context_add_main_entries(context, entries, NULL);
  g_autoptr(GError) error = NULL;
  if (!g_option_context_parse_strv(context, argv, &error))
    return report_error(error);
  if (!output)
    return usage_error(&bundle_command);
  guint dialect_bits = session_dialects(&options, &error);
  if (!dialect_bits || !arch_list_check(options.arch, &error) || !check_new_folder(output, &error))
    return report_error(error);
  g_autoptr(GPtrArray) paths = lit_paths(*argv + 1, &error);
  g_autoptr(GPtrArray) toolchains = paths ? toolchains_to_bundle(options.specs, dialect_bits, &error) : NULL;
  g_autoptr(Session) session = toolchains ? session_start(NULL, &options, toolchains, &error) : NULL;
  int status = EXIT_AS_EXPECTED;
  if (!session || !write_in_place(session, paths, output, &status, &error))
    return report_error(error);
  notify("copy %s to the machine with the GPU, and there run: ./run.sh > results.json", output);
  return status;
}

const Command bundle_command = {
    "bundle", "[-t SPEC]... -o DIR [PATH...]",
    "Build the executed cases into a folder that runs where there is only a driver", bundle};
