// Reading, writing and finding files.
#pragma once
#include <glib.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

// Reads text as people save it: the byte-order mark goes, and every line ends in \n. Other bytes are kept.
char *read_text(const char *path, GError **error);

// Reads a file of our own installation, or dies.
char *read_data(const char *path);

// Replaces the file whole or not at all, creating its folder.
gboolean write_text(const char *path, const char *text, GError **error);

// Writes a temporary file, or dies.
void write_scratch(const char *path, const char *text);

// Makes a temporary symbolic link, or dies.
void link_scratch(const char *path, const char *target);

// Copies a program or library, or dies.
void copy_executable(const char *source, const char *destination);

// For an output: fails at once if the folder holds anything, or could not be written at the end.
gboolean check_new_folder(const char *folder, GError **error);

void make_folder(const char *path);
void remove_tree(const char *path);
gboolean file_exists(const char *path);
gboolean folder_has(const char *folder, const char *name);

// The absolute path with no symbolic link, or NULL if there is no such file.
char *resolve_path(const char *path);

// The folder that holds the file, once links are followed.
char *real_folder_of(const char *path);

// Appends the paths in the folder that fit the shell pattern, in order of name. The folder is taken
// literally.
void add_matching_paths(GPtrArray *paths, const char *folder, const char *pattern);

// Text that changes when the file does.
char *file_stamp(const char *path);

// Waits for an exclusive lock on the file, which ends when the process does.
typedef struct Lock Lock;
Lock *lock_take(const char *path);
void lock_release(Lock *lock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lock, lock_release)

// A row of a tab-separated table. Blank lines and lines that start with # are not rows.
typedef struct {
  int line;
  guint count;
  char **cells;
} Row;
GPtrArray *table_rows(const char *text);

// The rows of all our data files that fit the pattern; dies if one has fewer cells than required.
GPtrArray *table_load(const char *pattern, guint required_cells);

// A cell that may be missing, empty or "-"; those give NULL.
const char *row_optional(const Row *row, guint index);
