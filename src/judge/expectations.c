#include "judge/expectations.h"

#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

const char *const status_names[STATUS_COUNT] = {"pass", "known", "fixed", "fail", "skipped", "broken"};

Status status_named(const char *name) {
  Status status = 0;
  while (status < STATUS_COUNT && g_strcmp0(status_names[status], name) != 0)
    status++;
  return status;
}

char *our_records_folder(void) {
  return g_build_filename(project_root(), "expected", NULL);
}

char *record_path(const char *folder, const char *id) {
  return g_strdup_printf("%s/%s.tsv", folder, id);
}

enum { PART_FAMILY = 1, PART_RELEASE, PART_BUILD, PART_DIALECT, PART_SDK, PART_COUNT };

static char **id_parts(const char *id) {
  char **parts = g_regex_split(regex_cached("\\A(.+?)-([\\d.]+)(-dev-\\w+|)/([a-z]+)-?(.*)\\z"), id, 0);
  if (g_strv_length(parts) < PART_COUNT)
    g_clear_pointer(&parts, g_strfreev);
  return parts;
}

// For one compiler release: the same SDK, else the newest that is not newer, else the oldest.
static gboolean suits_better(char **candidate, char **best, char **own) {
  int releases = version_compare(candidate[PART_RELEASE], best[PART_RELEASE]);
  if (releases != 0)
    return releases > 0;
  gboolean candidate_newer = version_compare(candidate[PART_SDK], own[PART_SDK]) > 0;
  gboolean best_newer = version_compare(best[PART_SDK], own[PART_SDK]) > 0;
  if (candidate_newer != best_newer)
    return best_newer;
  return (version_compare(candidate[PART_SDK], best[PART_SDK]) > 0) != candidate_newer;
}

const char *record_choose(const GPtrArray *ids, const char *toolchain_id) {
  g_auto(GStrv) own = id_parts(toolchain_id);
  g_auto(GStrv) best = NULL;
  const char *chosen = NULL;
  for (char **id = WORDS(ids); *id; id++) {
    if (g_str_equal(*id, toolchain_id))
      return *id;
    g_auto(GStrv) parts = id_parts(*id);
    if (!own || !parts || *parts[PART_BUILD] || !g_str_equal(parts[PART_FAMILY], own[PART_FAMILY]) ||
        !g_str_equal(parts[PART_DIALECT], own[PART_DIALECT]) ||
        version_compare(parts[PART_RELEASE], own[PART_RELEASE]) > 0)
      continue;
    if (!best || suits_better(parts, best, own)) {
      g_strfreev(best);
      best = g_steal_pointer(&parts);
      chosen = *id;
    }
  }
  return chosen;
}

GPtrArray *record_ids(const char *folder) {
  g_autofree char *absolute = g_canonicalize_filename(folder, NULL);
  g_autoptr(GPtrArray) paths = words_new();
  add_matching_paths(paths, absolute, "*/*.tsv");
  GPtrArray *ids = words_new();
  for (char **path = WORDS(paths); *path; path++)
    g_ptr_array_add(ids, capture("([^/]+/[^/]+)\\.tsv\\z", *path));
  return ids;
}

Record *record_load(const char *folder, const char *id, GError **error) {
  g_autofree char *path = record_path(folder, id);
  g_autofree char *text = read_text(path, error);
  return text ? record_parse(text, id, path, error) : NULL;
}

static gboolean load_nearest(const char *folder, const char *toolchain_id, Record **record, GError **error) {
  g_autoptr(GPtrArray) ids = record_ids(folder);
  const char *id = record_choose(ids, toolchain_id);
  *record = id ? record_load(folder, id, error) : NULL;
  return !id || *record;
}

Expectations *expectations_load(const char *toolchain_id, const char *overlay, GError **error) {
  g_autoptr(Expectations) expectations = g_new0(Expectations, 1);
  g_autofree char *ours = our_records_folder();
  if (!load_nearest(ours, toolchain_id, &expectations->ours, error) ||
      (overlay && !load_nearest(overlay, toolchain_id, &expectations->team, error)))
    return NULL;
  return g_steal_pointer(&expectations);
}

void expectations_free(Expectations *expectations) {
  g_clear_pointer(&expectations->ours, record_free);
  g_clear_pointer(&expectations->team, record_free);
  g_free(expectations);
}

const Entry *expectations_entry(const Expectations *expectations, const char *key, const Record **source) {
  const Record *record = record_entry(expectations->team, key) ? expectations->team : expectations->ours;
  const Entry *entry = record_entry(record, key);
  if (source)
    *source = record;
  return entry && !g_str_equal(entry->behaviour, BEHAVIOUR_NONE) ? entry : NULL;
}

// The record has the case refused only once it is linked, and it did the same up to there.
static gboolean stopped_short_of(const Entry *recorded, const Verdict *verdict, const Toolchain *toolchain) {
  if (!recorded || !toolchain->unlinked || verdict->outcome != OUTCOME_ACCEPT)
    return FALSE;
  g_autofree char *behaviour = verdict_behaviour(verdict);
  g_autofree char *linked = replace_matches("\\Aaccept", behaviour, "reject +unresolved");
  return g_str_equal(linked, recorded->behaviour);
}

Status verdict_status(const Verdict *verdict, const Entry *recorded, const Toolchain *toolchain) {
  if (verdict->broken)
    return STATUS_BROKEN;
  if (stopped_short_of(recorded, verdict, toolchain))
    return verdict_deviates(verdict) ? STATUS_KNOWN : STATUS_SKIPPED;
  if (verdict_deviates(verdict)) {
    g_autofree char *behaviour = verdict_behaviour(verdict);
    return recorded && g_str_equal(recorded->behaviour, behaviour) ? STATUS_KNOWN : STATUS_FAIL;
  }
  // A case that compiled, and whose step was then skipped, still shows a recorded rejection to be gone.
  gboolean recorded_was_tried =
      recorded &&
      (!verdict->skipped || (verdict->outcome && matches("\\Areject[^!]*\\z", recorded->behaviour)));
  if (recorded_was_tried)
    return STATUS_FIXED;
  return verdict->skipped ? STATUS_SKIPPED : STATUS_PASS;
}
