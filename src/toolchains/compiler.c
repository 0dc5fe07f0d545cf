#include "toolchains/compiler.h"

#include "families/family.h"
#include "support/error.h"
#include "support/files.h"
#include "support/process.h"
#include "support/text.h"
#include "toolchains/cache.h"
#include "toolchains/search.h"

#include <string.h>

static void add_with_libraries(GPtrArray *files, const char *path) {
  words_add_unique(files, path);
  g_autoptr(Process) listing = process_run((char *[]){"ldd", (char *)path, NULL}, NULL);
  g_autoptr(GPtrArray) lines = words_split(listing->output, "\n");
  for (char **line = WORDS(lines); *line; line++) {
    g_autofree char *library = capture("=> (/.*) \\(0x", *line);
    if (library)
      words_add_unique(files, library);
  }
}

// A wrapper script stands for the clang that it starts.
static GPtrArray *files_behind(const char *path, const char *banner) {
  GPtrArray *files = words_new();
  add_with_libraries(files, path);
  g_autofree char *folder = capture("^InstalledDir: (.*)", banner);
  g_autofree char *major = capture("clang version (\\d+)", banner);
  if (folder && major && files->len == 1) {
    g_autofree char *pattern = g_strdup_printf("clang{,-%s}", major);
    g_autoptr(GPtrArray) drivers = words_new();
    add_matching_paths(drivers, folder, pattern);
    for (char **driver = WORDS(drivers); *driver; driver++)
      add_with_libraries(files, *driver);
  }
  return files;
}

static char *fingerprint_of(const json_t *files) {
  g_autoptr(GPtrArray) stamps = words_new();
  for (size_t i = 0; i < json_array_size(files); i++)
    g_ptr_array_add(stamps, file_stamp(json_string_value(json_array_get(files, i))));
  g_autofree char *joined = words_join(stamps, "\n");
  return digest(joined, NULL);
}

static json_t *introduction(const char *path, const Family *family, GError **error) {
  g_autofree char *stamp = file_stamp(path);
  g_autofree char *key = digest("banner", stamp, NULL);
  g_autoptr(json_t) known = probe_recall(key);
  g_autofree char *current = fingerprint_of(json_object_get(known, "files"));
  if (g_strcmp0(current, json_text(known, "fingerprint")) == 0)
    return g_steal_pointer(&known);

  g_autoptr(Process) process = family && family->ask_version
                                   ? family->ask_version(path)
                                   : process_run((char *[]){(char *)path, "--version", NULL}, NULL);
  if (!process_succeeded(process)) {
    g_autofree char *ending = process_describe(process);
    fail(error, "%s, asked for its version, %s", path, ending);
    return NULL;
  }
  g_autoptr(GPtrArray) files = files_behind(path, process->output);
  json_t *answer = json_pack("{so}", "files", json_from_words(files));
  g_autofree char *fingerprint = fingerprint_of(json_object_get(answer, "files"));
  json_set_text(answer, "banner", process->output);
  json_set_text(answer, "fingerprint", fingerprint);
  probe_remember(key, answer);
  return answer;
}

char *program_banner(const char *path) {
  g_autoptr(json_t) answer = introduction(path, NULL, NULL);
  return g_strdup(json_text(answer, "banner"));
}

static gboolean is_development_build(const char *path, const char *banner) {
  g_autofree char *folder = real_folder_of(path);
  return folder_has(folder, "../CMakeCache.txt") ||
         matches("version [\\d.]+(git|svn|-?rc)|version \\d+\\.0\\.0 \\(\\+\\+|\\(experimental\\)", banner);
}

static const Compiler *compiler_new(const Family *family, const char *path, char *version,
                                    const json_t *answer) {
  static GPtrArray *kept;
  if (!kept)
    kept = g_ptr_array_new();
  g_autofree char *release = version_truncate(version, family->release_parts);
  g_autofree char *place = digest(path, NULL);
  const char *banner = json_text(answer, "banner");
  gboolean is_own_build = is_development_build(path, banner);
  Compiler *compiler = g_new(Compiler, 1);
  *compiler =
      (Compiler){.family = family,
                 .path = g_strdup(path),
                 .version = version,
                 .banner = g_strdup(banner),
                 .is_development_build = is_own_build,
                 .name = is_own_build ? g_strdup_printf("%s-%s-dev-%.6s", family->name, release, place)
                                      : g_strdup_printf("%s-%s", family->name, release),
                 .fingerprint = g_strdup(json_text(answer, "fingerprint"))};
  g_ptr_array_add(kept, compiler);
  return compiler;
}

// A run-time compiler is a library, which only its own family can ask for a version.
static const Family *family_of_library(const char *path) {
  for (const Family *const *family = families; *family; family++)
    if ((*family)->library_pattern && matches((*family)->library_pattern, path))
      return *family;
  return NULL;
}

const Compiler *compiler_identify(const char *path, const Family *family, GError **error) {
  family = family ? family : family_of_library(path);
  g_autoptr(json_t) answer = introduction(path, family, error);
  if (!answer)
    return NULL;
  for (const Family *const *each = families; *each; each++) {
    char *version =
        !family || family == *each ? capture((*each)->version_pattern, json_text(answer, "banner")) : NULL;
    if (version)
      return compiler_new(*each, path, version, answer);
  }
  fail(error, "%s is not a compiler that gpuconform knows", path);
  return NULL;
}

static int newest_first(const void *left, const void *right) {
  return version_compare((*(const Compiler *const *)right)->version,
                         (*(const Compiler *const *)left)->version);
}

GPtrArray *compilers_installed(const Family *family) {
  GPtrArray *compilers = g_ptr_array_new();
  g_autoptr(GPtrArray) paths = search_prefixes(family->files, family->installed_as);
  for (char **path = WORDS(paths); *path; path++) {
    const Compiler *compiler = compiler_identify(*path, family, NULL);
    if (compiler)
      g_ptr_array_add(compilers, (void *)compiler);
  }
  g_ptr_array_sort(compilers, newest_first);
  return compilers;
}
