#include "project/carry.h"

#include "families/family.h"
#include "project/options.h"
#include "support/files.h"
#include "support/text.h"
#include "toolchains/tags.h"

#include <string.h>

enum { CELL_FLAG, CELL_REPLACEMENT, CELL_WHERE };

gboolean is_toolkit_folder(const char *folder) {
  g_autoptr(GPtrArray) signs = words_new();
  add_matching_paths(signs, folder, "{crt/host_config.h,hip/hip_version.h,../cccl/../crt/host_config.h}");
  return signs->len > 0;
}

// The old toolkit's headers are left out: beside the new compiler they would hide breaks, and cause others.
static gboolean carry_path(const ProjectSource *source, const char *name, const char *value,
                           GPtrArray *flags) {
  g_autofree char *path = path_from(source->folder, value);
  if (is_toolkit_folder(path))
    return FALSE;
  gboolean found_by_search = g_str_equal(name, "-include") && !file_exists(path);
  words_add(flags, name, found_by_search ? value : path, NULL);
  return TRUE;
}

static gboolean applies(const char *where, const ProjectSource *source, const Toolchain *toolchain) {
  if (g_strcmp0(where, "same") == 0)
    where = source->by_nvcc ? "nvcc" : "clang";
  return qualifier_fits(where, toolchain);
}

static gboolean carry_by_table(const ProjectSource *source, const Toolchain *toolchain, const char *option,
                               GPtrArray *flags) {
  static GPtrArray *rows;
  if (!rows)
    rows = table_load("project-flags.tsv", 2);
  for (guint i = 0; i < rows->len; i++) {
    const Row *row = rows->pdata[i];
    g_autoptr(GPtrArray) replaced =
        rewrite_flag(row->cells[CELL_FLAG], row_optional(row, CELL_REPLACEMENT), option);
    if (!replaced)
      continue;
    if (!applies(row_optional(row, CELL_WHERE), source, toolchain))
      return FALSE;
    words_add_all(flags, WORDS(replaced));
    return TRUE;
  }
  return FALSE;
}

static gboolean carry(const ProjectSource *source, const Toolchain *toolchain, const char *option,
                      GPtrArray *flags) {
  g_autofree char *name = capture("\\A(-[DUI]|-isystem|-iquote|-idirafter|-include)=", option);
  if (!name)
    return carry_by_table(source, toolchain, option, flags);
  const char *value = option + strlen(name) + 1;
  if (!matches("\\A-[DU]", name))
    return carry_path(source, name, value, flags);
  if (!matches("\\A[A-Za-z_]", value))
    return FALSE;
  words_printf(flags, "%s%s", name, value);
  return TRUE;
}

Settings *carry_options(const ProjectSource *source, const Toolchain *toolchain, GPtrArray *left_out) {
  Settings *settings = settings_new();
  for (char **option = WORDS(source->options); *option; option++)
    if (!carry(source, toolchain, *option, settings->flags))
      words_add_unique(left_out, *option);
  return settings;
}
