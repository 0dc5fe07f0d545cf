#include "support/files.h"

#include "support/error.h"
#include "support/interrupt.h"
#include "support/paths.h"
#include "support/text.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TEXT_LIMIT_MB = 64 };

static void normalise_text(char *text) {
  const char *from = g_str_has_prefix(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text;
  for (; *from; from++)
    if (*from != '\r')
      *text++ = *from;
    else if (from[1] != '\n')
      *text++ = '\n';
  *text = '\0';
}

char *read_text(const char *path, GError **error) {
  struct stat status;
  g_autofree char *text = NULL;
  gsize length = 0;
  if (stat(path, &status) != 0)
    fail(error, "%s: %s", path, g_strerror(errno));
  else if (!S_ISREG(status.st_mode))
    fail(error, "%s: not a regular file", path);
  else if (status.st_size > (off_t)TEXT_LIMIT_MB << 20)
    fail(error, "%s: larger than the limit of %d MB", path, TEXT_LIMIT_MB);
  else if (g_file_get_contents(path, &text, &length, error)) {
    if (strlen(text) == length) {
      normalise_text(text);
      return g_steal_pointer(&text);
    }
    fail(error, "%s: holds a NUL byte, so it is binary or UTF-16; save it as UTF-8", path);
  }
  return NULL;
}

char *read_data(const char *path) {
  g_autoptr(GError) error = NULL;
  char *text = read_text(path, &error);
  if (!text)
    die("%s", error->message);
  return text;
}

gboolean write_text(const char *path, const char *text, GError **error) {
  g_autofree char *folder = g_path_get_dirname(path);
  if (g_mkdir_with_parents(folder, 0777) != 0)
    return fail(error, "cannot create %s: %s", folder, g_strerror(errno));
  return g_file_set_contents(path, text, -1, error);
}

void write_scratch(const char *path, const char *text) {
  g_autoptr(GError) error = NULL;
  if (!g_file_set_contents_full(
          path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0666, &error))
    die("%s", error->message);
}

void link_scratch(const char *path, const char *target) {
  if (symlink(target, path) != 0)
    die("cannot create %s: %s", path, g_strerror(errno));
}

void make_folder(const char *path) {
  if (g_mkdir_with_parents(path, 0777) != 0)
    die("cannot create %s: %s", path, g_strerror(errno));
}

gboolean check_new_folder(const char *folder, GError **error) {
  g_autofree char *existing = g_canonicalize_filename(folder, NULL);
  gboolean is_there = file_exists(existing);
  while (!file_exists(existing)) {
    g_autofree char *child = existing;
    existing = g_path_get_dirname(child);
  }
  g_autoptr(GDir) contents = g_dir_open(existing, 0, error);
  if (contents && is_there && g_dir_read_name(contents))
    return fail(error, "%s is not empty: name a new folder, so that nothing is overwritten", folder);
  return contents &&
         (access(existing, W_OK) == 0 || fail(error, "cannot write to %s: %s", existing, g_strerror(errno)));
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status, G_GNUC_UNUSED int kind,
                        G_GNUC_UNUSED struct FTW *position) {
  remove(path);
  return 0;
}

void remove_tree(const char *path) {
  nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

gboolean file_exists(const char *path) {
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

gboolean folder_has(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return file_exists(path);
}

char *real_folder_of(const char *path) {
  g_autofree char *real = resolve_path(path);
  return g_path_get_dirname(real ? real : path);
}

char *resolve_path(const char *path) {
  return realpath(path, NULL);
}

void add_matching_paths(GPtrArray *paths, const char *folder, const char *pattern) {
  g_autofree char *literal = replace_matches("[][*?{}\\\\]", folder, "\\\\\\0");
  g_autofree char *full = g_build_filename(literal, pattern, NULL);
  glob_t found;
  if (glob(full, GLOB_BRACE, NULL, &found) == 0)
    words_add_all(paths, found.gl_pathv);
  globfree(&found);
}

char *file_stamp(const char *path) {
  struct stat status;
  if (stat(path, &status) != 0)
    return g_strdup_printf("%s missing", path);
  return g_strdup_printf("%s %lld %lld %lld.%ld", path, (long long)status.st_ino, (long long)status.st_size,
                         (long long)status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

struct Lock {
  int descriptor;
};

Lock *lock_take(const char *path) {
  Lock *lock = g_new(Lock, 1);
  lock->descriptor =
      open(path, O_RDONLY | O_CLOEXEC | (g_file_test(path, G_FILE_TEST_IS_DIR) ? 0 : O_CREAT), 0666);
  while (lock->descriptor < 0 || flock(lock->descriptor, LOCK_EX) != 0) {
    if (errno != EINTR)
      die("cannot lock %s: %s", path, g_strerror(errno));
    exit_if_interrupted();
  }
  return lock;
}

void lock_release(Lock *lock) {
  close(lock->descriptor);
  g_free(lock);
}

static void row_free(void *row) {
  g_strfreev(((Row *)row)->cells);
  g_free(row);
}

GPtrArray *table_rows(const char *text) {
  GPtrArray *rows = g_ptr_array_new_with_free_func(row_free);
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  for (int i = 0; lines[i]; i++) {
    if (!*g_strstrip(lines[i]) || *lines[i] == '#')
      continue;
    Row *row = g_new(Row, 1);
    *row = (Row){.line = i + 1, .cells = g_strsplit(lines[i], "\t", -1)};
    row->count = g_strv_length(row->cells);
    g_ptr_array_add(rows, row);
  }
  return rows;
}

GPtrArray *table_load(const char *pattern, guint required_cells) {
  GPtrArray *all = g_ptr_array_new_with_free_func(row_free);
  g_autoptr(GPtrArray) paths = data_paths(pattern);
  for (char **path = WORDS(paths); *path; path++) {
    g_autofree char *text = read_data(*path);
    GPtrArray *rows = table_rows(text);
    for (guint i = 0; i < rows->len; i++) {
      const Row *row = rows->pdata[i];
      if (row->count < required_cells)
        die("%s:%d: expected %u tab-separated cells", *path, row->line, required_cells);
    }
    g_ptr_array_extend_and_steal(all, rows);
  }
  return all;
}

const char *row_optional(const Row *row, guint index) {
  const char *cell = index < row->count ? row->cells[index] : "";
  return *cell && !g_str_equal(cell, "-") ? cell : NULL;
}

void copy_executable(const char *source, const char *destination) {
  g_autofree char *contents = NULL;
  gsize length = 0;
  g_autoptr(GError) error = NULL;
  if (!g_file_get_contents(source, &contents, &length, &error) ||
      !g_file_set_contents_full(destination, contents, (gssize)length, G_FILE_SET_CONTENTS_NONE, 0777,
                                &error))
    die("%s", error->message);
}
