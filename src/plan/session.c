#include "plan/session.h"

#include "families/family.h"
#include "judge/expectations.h"
#include "support/error.h"
#include "support/files.h"
#include "support/text.h"
#include "toolchains/resolve.h"

#include <fcntl.h>
#include <unistd.h>

void session_options_clear(SessionOptions *options) {
  g_strfreev(options->specs);
  g_free(options->expected);
  g_free(options->case_glob);
  g_free(options->arch);
  g_free(options->dialects);
}

void session_add_options(SessionOptions *options, GOptionContext *context) {
  const GOptionEntry entries[] = {{"toolchain", 't', 0, G_OPTION_ARG_FILENAME_ARRAY, &options->specs,
                                   "A path, a name or FAMILY@VERSION; may be repeated", "SPEC"},
                                  {0}};
  g_option_context_add_main_entries(context, entries, NULL);
  session_add_run_options(options, context);
}

void session_add_run_options(SessionOptions *options, GOptionContext *context) {
  const GOptionEntry entries[] = {
      {"isolated", 0, 0, G_OPTION_ARG_NONE, &options->isolated,
       "Compile each case alone, by the plain command", NULL},
      {"exhaustive", 0, 0, G_OPTION_ARG_NONE, &options->exhaustive, "Run the full sweeps on CPUs too", NULL},
      {"expected", 0, 0, G_OPTION_ARG_FILENAME, &options->expected, "Lay these records over ours", "DIR"},
      {"case", 0, 0, G_OPTION_ARG_FILENAME, &options->case_glob, "Only the cases whose name fits", "GLOB"},
      {"seed", 0, 0, G_OPTION_ARG_INT, &options->seed,
       "Picks the verdicts that are checked against the plain command", "N"},
      {0}};
  g_option_context_add_main_entries(context, entries, NULL);
}

void session_add_target_options(SessionOptions *options, GOptionContext *context) {
  const GOptionEntry entries[] = {{"arch", 0, 0, G_OPTION_ARG_FILENAME, &options->arch,
                                   "Architectures for the files that name none", "LIST"},
                                  {"dialect", 0, 0, G_OPTION_ARG_FILENAME, &options->dialects,
                                   "Only these of cuda, hip, opencl and c", "LIST"},
                                  {0}};
  g_option_context_add_main_entries(context, entries, NULL);
}

guint session_dialects(const SessionOptions *options, GError **error) {
  return options->dialects ? dialects_parse(options->dialects, error) : ALL_DIALECTS;
}

char *chosen_arch(const SessionOptions *options, const Toolchain *toolchain) {
  char *arch = arch_for_dialect(options->arch, toolchain->dialect);
  if (toolchain->family->only_arch || g_strcmp0(arch, dialects[toolchain->dialect].default_arch) == 0)
    g_clear_pointer(&arch, g_free);
  return arch;
}

static void describe_record(const Toolchain *toolchain, const char *arch, const Record *record,
                            const char *whose) {
  const char *standard = dialects[toolchain->dialect].default_arch;
  if (record && !g_str_equal(record->id, toolchain->id))
    notify("%s has no record of its own%s; it is judged against %s", toolchain->id, whose, record->id);
  if (record && record->host && !toolchain->on_stubs && !g_str_equal(record->host, toolchain->host))
    notify("%s uses %s, but %s was recorded with %s", toolchain->id, toolchain->host, record->id,
           record->host);
  if (record && standard && g_strcmp0(record->arch, arch) != 0)
    notify("%s compiles for %s, but %s was recorded%s for %s", toolchain->id, arch ? arch : standard,
           record->id, whose, record->arch ? record->arch : standard);
}

static json_t *introduce(const Toolchain *toolchain, const SessionOptions *options, GError **error) {
  g_autofree char *arch = chosen_arch(options, toolchain);
  g_autoptr(Expectations) expectations = expectations_load(toolchain->id, options->expected, error);
  if (!expectations)
    return NULL;
  if (toolchain->problem) {
    notify("%s (%s) cannot be used: %s", toolchain->id, toolchain->spec, toolchain->problem);
  } else {
    if (toolchain->remark)
      notify("%s: %s", toolchain->id, toolchain->remark);
    if (toolchain->workaround->len)
      notify("%s runs with a work-around for its older headers", toolchain->id);
    if (!options->comparing) {
      describe_record(toolchain, arch, expectations->ours, "");
      describe_record(toolchain, arch, expectations->team, " among yours");
    }
  }
  json_t *object = toolchain_to_json(toolchain);
  json_set_text(object, "arch", arch);
  json_object_set_new(object, "arch_chosen", json_boolean(arch));
  json_set_text(object, "record", expectations->ours ? expectations->ours->id : NULL);
  return object;
}

static char *description_path(const char *folder) {
  return g_build_filename(folder, "session.json", NULL);
}

// A team's cases are named from the folder that holds its records, so that any working folder gives the same
// keys.
static char *home_for(const char *expected) {
  g_autofree char *parent = expected ? g_path_get_dirname(expected) : g_get_current_dir();
  char *real = resolve_path(parent);
  return real ? real : g_steal_pointer(&parent);
}

Session *session_create(const char *folder, const SessionOptions *options, guint dialect_bits,
                        GError **error) {
  if (options->expected && !g_file_test(options->expected, G_FILE_TEST_IS_DIR)) {
    fail(error, "%s: no such folder of records; --bless creates it", options->expected);
    return NULL;
  }
  guint chosen = session_dialects(options, error);
  if (!chosen || !arch_list_check(options->arch, error))
    return NULL;
  g_autoptr(GPtrArray) toolchains = toolchains_resolve(options->specs, dialect_bits & chosen, error);
  return toolchains ? session_start(folder, options, toolchains, error) : NULL;
}

Session *session_start(const char *folder, const SessionOptions *options, const GPtrArray *toolchains,
                       GError **error) {
  g_autofree char *expected = options->expected ? g_canonicalize_filename(options->expected, NULL) : NULL;
  g_autofree char *home = home_for(expected);
  g_autoptr(json_t) description = json_pack(
      "{s[]sbsbsbsisi}", "toolchains", "isolated", options->isolated, "exhaustive", options->exhaustive,
      "comparing", options->comparing, "seed", options->seed, "audit", options->audit_one_in);
  json_set_text(description, "expected", expected);
  json_set_text(description, "case", options->case_glob);
  json_set_text(description, "arch", options->arch);
  json_set_text(description, "home", home);
  for (guint i = 0; i < toolchains->len; i++)
    if (json_array_append_new(json_object_get(description, "toolchains"),
                              introduce(toolchains->pdata[i], options, error)) != 0)
      return NULL;

  g_autoptr(Scratch) scratch = folder ? NULL : scratch_new();
  g_autofree char *path = description_path(folder ? folder : scratch);
  json_write_scratch(path, description);
  Session *session = session_open(folder ? folder : scratch, error);
  if (session)
    session->scratch = g_steal_pointer(&scratch);
  return session;
}

Session *session_open(const char *folder, GError **error) {
  g_autofree char *path = description_path(folder);
  json_error_t problem;
  g_autoptr(json_t) description = json_load_file(path, 0, &problem);
  if (!description) {
    fail(error, "%s", problem.text);
    return NULL;
  }
  Session *session = g_new(Session, 1);
  *session =
      (Session){.folder = g_strdup(folder),
                .options = {.isolated = json_flag(description, "isolated"),
                            .exhaustive = json_flag(description, "exhaustive"),
                            .comparing = json_flag(description, "comparing"),
                            .expected = g_strdup(json_text(description, "expected")),
                            .case_glob = g_strdup(json_text(description, "case")),
                            .arch = g_strdup(json_text(description, "arch")),
                            .seed = (int)json_integer_value(json_object_get(description, "seed")),
                            .audit_one_in = (int)json_integer_value(json_object_get(description, "audit"))},
                .home = g_strdup(json_text(description, "home")),
                .pch_folder = g_build_filename(folder, "pch", NULL),
                .descriptions = json_incref(json_object_get(description, "toolchains")),
                .toolchains = toolchains_new()};
  for (size_t i = 0; i < json_array_size(session->descriptions); i++)
    g_ptr_array_add(session->toolchains, toolchain_from_json(json_array_get(session->descriptions, i)));
  return session;
}

void session_free(Session *session) {
  g_clear_pointer(&session->scratch, scratch_free);
  session_options_clear(&session->options);
  g_ptr_array_unref(session->toolchains);
  json_decref(session->descriptions);
  json_decref(session->shard);
  g_free(session->folder);
  g_free(session->home);
  g_free(session->pch_folder);
  g_free(session);
}

static char *flag_path(const Session *session, const Toolchain *toolchain, const char *name) {
  g_autofree char *key = digest(toolchain->id, name, NULL);
  return g_strdup_printf("%s/flag-%s", session->folder, key);
}

gboolean session_raise(const Session *session, const Toolchain *toolchain, const char *name) {
  g_autofree char *path = flag_path(session, toolchain, name);
  int created = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  return created >= 0 && close(created) == 0;
}

gboolean session_is_raised(const Session *session, const Toolchain *toolchain, const char *name) {
  g_autofree char *path = flag_path(session, toolchain, name);
  return file_exists(path);
}

void session_add_notice(const Session *session, const char *text) {
  g_autofree char *key = digest(text, NULL);
  g_autofree char *path = g_strdup_printf("%s/notice-%s.txt", session->folder, key);
  write_scratch(path, text);
}

GPtrArray *session_notices(const Session *session) {
  g_autoptr(GPtrArray) paths = words_new();
  add_matching_paths(paths, session->folder, "notice-*.txt");
  GPtrArray *notices = words_new();
  for (char **path = WORDS(paths); *path; path++)
    g_ptr_array_add(notices, read_data(*path));
  return notices;
}
