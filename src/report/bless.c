#include "report/bless.h"

#include "catalogue/findings.h"
#include "report/document.h"
#include "report/result.h"
#include "report/spool.h"
#include "support/error.h"
#include "support/files.h"
#include "support/text.h"

#include <errno.h>
#include <unistd.h>

#define NO_REASON "unexplained"

// The results are those of a session, or else of a document.
typedef struct {
  const Session *session;
  const json_t *document;
  const char *overlay;
} Source;

typedef struct {
  const char *id;
  const Expectations *before;
  Record *record;
  gboolean is_overlay, is_inherited;
  GHashTable *keys;        // of every case that has a result
  GHashTable *whole_files; // those that ran and parsed
  guint judged, unexplained;
} Blessing;

static char *destination(const char *overlay) {
  return overlay ? g_strdup(overlay) : our_records_folder();
}

gboolean bless_check_destination(const char *overlay, GError **error) {
  g_autofree char *folder = destination(overlay);
  return (g_mkdir_with_parents(folder, 0777) == 0 && access(folder, W_OK) == 0) ||
         fail(error, "cannot write records to %s: %s; name a folder with --expected", folder,
              g_strerror(errno));
}

// A reason is kept only with the behaviour that it explained.
static void record_deviation(Blessing *blessing, const char *key, const char *behaviour) {
  const Entry *earlier = expectations_entry(blessing->before, key, NULL);
  const Finding *finding = finding_for(key, blessing->id, behaviour);
  if (earlier && g_str_equal(earlier->behaviour, behaviour) && !g_str_equal(earlier->reason, NO_REASON)) {
    record_set(blessing->record, key, behaviour, earlier->reason, earlier->upstream);
  } else if (finding) {
    record_set(blessing->record, key, behaviour, finding->reason, finding->upstream);
  } else {
    gboolean had_reason = earlier && !g_str_has_prefix(earlier->reason, NO_REASON);
    g_autofree char *reason =
        had_reason ? g_strdup_printf(NO_REASON " (for '%s': %s)", earlier->behaviour, earlier->reason)
                   : g_strdup(NO_REASON);
    record_set(blessing->record, key, behaviour, reason, earlier ? earlier->upstream : NULL);
    blessing->unexplained++;
  }
}

static void bless_result(const json_t *result, void *data) {
  Blessing *blessing = data;
  if (!g_str_equal(json_text(result, "toolchain"), blessing->id))
    return;
  char *key = result_key(result);
  g_hash_table_add(blessing->keys, key);
  Status status = result_status(result);
  // Another compiler's entry says nothing of a case that this one cannot run.
  if (status == STATUS_SKIPPED && blessing->is_inherited)
    g_hash_table_remove(blessing->record->entries, key);
  if (status == STATUS_SKIPPED || status == STATUS_BROKEN)
    return;
  blessing->judged++;
  g_hash_table_add(blessing->whole_files, g_strdup(json_text(result, "file")));
  const char *behaviour = json_text(result, "behaviour");
  const Entry *beneath = blessing->is_overlay ? record_entry(blessing->before->ours, key) : NULL;
  const Entry *own = record_entry(blessing->record, key);
  gboolean already_ours = beneath && g_strcmp0(beneath->behaviour, behaviour) == 0;
  if (behaviour && (!already_ours || (own && g_str_equal(own->behaviour, behaviour))))
    record_deviation(blessing, key, behaviour);
  else if (!behaviour && beneath)
    record_set(blessing->record, key, BEHAVIOUR_NONE, "does not happen with this toolchain", NULL);
  else
    g_hash_table_remove(blessing->record->entries, key);
}

static gboolean case_is_gone(void *key, G_GNUC_UNUSED void *entry, void *data) {
  const Blessing *blessing = data;
  g_autofree char *file = capture("\\A(.*?):[\\w.-]+(?:\\[.*\\])?\\z", key);
  return file && g_hash_table_contains(blessing->whole_files, file) &&
         !g_hash_table_contains(blessing->keys, key);
}

static void copy_entry(void *key, void *value, void *record) {
  const Entry *entry = value;
  record_set(record, key, entry->behaviour, entry->reason, entry->upstream);
}

// A first record starts from the one that the toolchain was judged against, for the cases that did not run.
static Record *record_from(const Record *start, const json_t *toolchain) {
  Record *record = record_new(json_text(toolchain, "id"));
  record->version = g_strdup(json_text(toolchain, "version"));
  record->host = g_strdup(json_text(toolchain, "host"));
  record->arch = json_flag(toolchain, "arch_chosen") ? g_strdup(json_text(toolchain, "arch")) : NULL;
  if (start)
    g_hash_table_foreach(start->entries, copy_entry, record);
  return record;
}

// Stored results may come from anywhere, so the text is read back first.
static gboolean record_save(const Record *record, const char *path, GError **error) {
  g_autofree char *text = record_format(record);
  g_autoptr(Record) readable = record_parse(text, record->id, path, error);
  return readable && write_text(path, text, error);
}

static gboolean bless_toolchain(const Source *source, const json_t *toolchain, GError **error) {
  const char *id = json_text(toolchain, "id");
  g_autoptr(Expectations) before = expectations_load(id, source->overlay, error);
  if (!before)
    return FALSE;
  const Record *start = source->overlay ? before->team : before->ours;
  g_autoptr(Record) record = record_from(start, toolchain);
  g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Blessing blessing = {.id = id,
                       .before = before,
                       .record = record,
                       .is_overlay = source->overlay != NULL,
                       .is_inherited = start && !g_str_equal(start->id, id),
                       .keys = keys,
                       .whole_files = files};
  if (source->session)
    spool_visit(source->session, bless_result, &blessing);
  else
    document_visit(source->document, bless_result, &blessing);
  if (!blessing.judged)
    return TRUE;
  if (source->session && !source->session->options.case_glob)
    g_hash_table_foreach_remove(record->entries, case_is_gone, &blessing);
  g_autofree char *folder = destination(source->overlay);
  g_autofree char *path = record_path(folder, id);
  if (start && !blessing.is_inherited && g_strcmp0(start->arch, record->arch) != 0)
    return fail(error, "%s is for another architecture than %s: name another folder with --expected", path,
                json_text(toolchain, "arch"));
  if (!record_save(record, path, error))
    return FALSE;
  printf("blessed %s: %u deviations, %u of them new and " NO_REASON "\n", path,
         g_hash_table_size(record->entries), blessing.unexplained);
  return TRUE;
}

static gboolean bless(const Source *source, const json_t *toolchains, GError **error) {
  g_autofree char *folder = destination(source->overlay);
  // Another run may be blessing other cases into the same records.
  g_autoptr(Lock) lock = lock_take(folder);
  for (size_t i = 0; i < json_array_size(toolchains); i++)
    if (!bless_toolchain(source, json_array_get(toolchains, i), error))
      return FALSE;
  return TRUE;
}

gboolean bless_session(const Session *session, GError **error) {
  return bless(&(Source){.session = session, .overlay = session->options.expected}, session->descriptions,
               error);
}

static gboolean check_blessable(const json_t *document, GError **error) {
  const json_t *results = json_object_get(document, "results");
  for (size_t i = 0; i < json_array_size(results); i++) {
    const json_t *result = json_array_get(results, i);
    const char *id = json_text(result, "toolchain");
    if (!matches("\\A\\w[\\w.-]*/\\w[\\w.-]*\\z", id))
      return fail(error, "'%s' is not the id of a toolchain", id);
    if (result_status(result) == STATUS_FAIL && !json_text(result, "behaviour"))
      return fail(error, "%s was not judged as a case, so it cannot be recorded", json_text(result, "file"));
  }
  return TRUE;
}

gboolean bless_document(const json_t *document, const char *overlay, GError **error) {
  return check_blessable(document, error) && bless_check_destination(overlay, error) &&
         bless(&(Source){.document = document, .overlay = overlay}, json_object_get(document, "toolchains"),
               error);
}
