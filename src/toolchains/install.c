#include "toolchains/install.h"

#include "support/error.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/paths.h"
#include "support/text.h"
#include "toolchains/search.h"

static char *find_installer(void) {
  const char *const names[] = {"micromamba", "mamba", "conda"};
  char *path = NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(names) && !path; i++)
    path = g_find_program_in_path(names[i]);
  return path;
}

gboolean installer_available(void) {
  g_autofree char *installer = find_installer();
  return installer != NULL;
}

static Process *create_prefix(const char *installer, const char *folder, const char *packages,
                              const char *version) {
  g_autoptr(GString) wanted = g_string_new(packages);
  g_string_replace(wanted, "VERSION", g_str_equal(version, LATEST_VERSION) ? "*" : version, 0);
  g_autoptr(GPtrArray) argv = words_new();
  // Not --quiet: mamba and micromamba would then not say why they failed.
  words_add(argv, installer, "create", "--yes", "--override-channels", "--channel", "conda-forge", "--prefix",
            folder, NULL);
  g_ptr_array_extend_and_steal(argv, words_split(wanted->str, " "));
  // The installer's downloads stay in our cache too.
  g_autoptr(GPtrArray) environment = words_new();
  words_printf(environment, "MAMBA_ROOT_PREFIX=%s/conda", cache_root());
  words_printf(environment, "CONDA_PKGS_DIRS=%s/conda/pkgs", cache_root());
  words_add(environment, "CONDA_REGISTER_ENVS=false", NULL);
  g_autoptr(Scratch) scratch = scratch_new();
  remove_tree(folder);
  return process_run(
      WORDS(argv),
      &(ProcessOptions){.environment = WORDS(environment), .scratch = scratch, .unlimited = TRUE});
}

gboolean install_release(const Family *family, const char *version, GError **error) {
  g_autofree char *installer = find_installer();
  if (!family->packages[0])
    return fail(error, "%s@%s is not installed, and conda-forge has none: %s", family->name, version,
                family->elsewhere);
  if (!installer)
    return fail(error, "%s@%s is not installed. Put micromamba, mamba or conda on PATH and it will be; or %s",
                family->name, version, family->elsewhere);
  g_autofree char *folder = install_folder(family->installed_as, version);
  g_autofree char *receipt = install_receipt(folder);
  g_autofree char *parent = g_path_get_dirname(folder);
  make_folder(parent);
  g_autoptr(Lock) lock = lock_take(parent);
  if (file_exists(receipt))
    return TRUE;

  // A conda prefix cannot be moved into place, so it counts only once its receipt is written.
  notify("installing %s@%s into %s", family->name, version, folder);
  remove_on_exit(folder);
  g_autofree char *last_output = NULL;
  for (size_t i = 0; i < G_N_ELEMENTS(family->packages) && family->packages[i]; i++) {
    // Optional packages may lag behind, and would hold the compiler back.
    if (i == 0 && family->packages[1] && g_str_equal(version, LATEST_VERSION))
      continue;
    g_autoptr(Process) process = create_prefix(installer, folder, family->packages[i], version);
    if (process_succeeded(process)) {
      if (!write_text(receipt, "", error))
        return FALSE;
      keep_on_exit(folder);
      return TRUE;
    }
    g_free(last_output);
    last_output = g_strchomp(printable(process->output));
  }
  remove_tree(folder);
  keep_on_exit(folder);
  return fail(error, "%s@%s could not be installed from conda-forge (or %s):\n%s", family->name, version,
              family->elsewhere, last_output);
}
