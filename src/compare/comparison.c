#include "compare/comparison.h"

#include "report/document.h"
#include "report/result.h"
#include "report/spool.h"
#include "support/error.h"
#include "support/text.h"

const char *const change_lists[LIST_COUNT] = {"regressed", "lost", "fixed", "changed", "workloads"};

// Throughput varies from run to run by less than this.
static const double SLOWER_BELOW = 0.9;

typedef struct {
  const json_t *old_document, *new_document;
  json_t *comparison;
} Comparer;

// The ids of the toolchains that have results, each with its dialect.
static json_t *toolchains_in_use(const json_t *document) {
  json_t *used = json_object();
  const json_t *results = json_object_get(document, "results");
  for (size_t i = 0; i < json_array_size(results); i++)
    json_object_set(used, json_text(json_array_get(results, i), "toolchain"),
                    json_object_get(json_array_get(results, i), "dialect"));
  return used;
}

typedef enum { SAME_ID, SAME_FAMILY, SAME_DIALECT } Likeness;

static gboolean is_alike(const char *old_id, const char *new_id, Likeness likeness) {
  g_autofree char *old_family = capture("\\A(\\D*)", old_id);
  g_autofree char *new_family = capture("\\A(\\D*)", new_id);
  return likeness == SAME_ID ? g_str_equal(old_id, new_id)
                             : likeness == SAME_DIALECT || g_str_equal(old_family, new_family);
}

// For each old toolchain, the id of the new one that takes its place.
static json_t *pair_toolchains(const json_t *old_document, const json_t *new_document) {
  g_autoptr(json_t) olds = toolchains_in_use(old_document);
  g_autoptr(json_t) news = toolchains_in_use(new_document);
  json_t *pairs = json_object();
  for (Likeness likeness = SAME_ID; likeness <= SAME_DIALECT; likeness++) {
    const char *old_id;
    const char *new_id;
    json_t *old_dialect;
    json_t *new_dialect;
    json_object_foreach(olds, old_id, old_dialect) {
      json_object_foreach(news, new_id, new_dialect) {
        if (json_object_get(pairs, old_id) || !json_equal(old_dialect, new_dialect) ||
            !is_alike(old_id, new_id, likeness))
          continue;
        json_object_set_new(pairs, old_id, json_string(new_id));
        json_object_del(news, new_id);
        break;
      }
    }
  }
  return pairs;
}

static void G_GNUC_PRINTF(5, 6) add_change(const Comparer *comparer, ChangeList list, const json_t *before,
                                           const json_t *after, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *change = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  json_t *entry = json_copy((json_t *)(after ? after : before));
  json_set_text(entry, "change", change);
  json_object_set(entry, "before", (json_t *)before);
  json_array_append_new(json_object_get(comparer->comparison, change_lists[list]), entry);
}

static gboolean was_judged(const json_t *result) {
  return result_status(result) < STATUS_SKIPPED;
}

// A case that compiled, and could not be executed, met its source as far as it went.
static gboolean met_its_source(const json_t *result) {
  Status status = result_status(result);
  return status == STATUS_PASS || status == STATUS_FIXED ||
         (status == STATUS_SKIPPED && json_text(result, "outcome"));
}

static const char *behaviour_of(const json_t *result) {
  return json_text(result, json_text(result, "behaviour") ? "behaviour" : "outcome");
}

static gboolean is_on_stubs(const json_t *document, const json_t *result) {
  return g_strcmp0(json_text(document_toolchain(document, json_text(result, "toolchain")), "headers"),
                   "stub") == 0;
}

// Less the names of temporary files and the hashes made from them.
static char *wording_of(const json_t *result) {
  g_autoptr(GPtrArray) texts = words_new();
  const json_t *diagnostics = json_object_get(result, "diagnostics");
  for (size_t i = 0; i < json_array_size(diagnostics); i++) {
    const char *text = json_text(json_array_get(diagnostics, i), "text");
    g_autofree char *stable = replace_matches("/\\S*gpuconform-\\S*/|tmpxft_\\w+|_(INTERNAL|GLOBAL__N_)_\\w+",
                                              text ? text : "", "");
    words_add_unique(texts, stable);
  }
  return words_join(texts, "; ");
}

static void compare_measurements(const Comparer *comparer, const json_t *before, const json_t *after) {
  const char *name;
  json_t *value;
  json_object_foreach(json_object_get(after, "measurements"), name, value) {
    double old_value = json_number_value(json_object_get(json_object_get(before, "measurements"), name));
    double new_value = json_number_value(value);
    gboolean is_rate = g_str_equal(name, "throughput");
    if (old_value > 0 && (is_rate ? new_value < old_value * SLOWER_BELOW : new_value > old_value))
      add_change(comparer, LIST_WORKLOADS, before, after, "%s: %s %.4g, was %.4g (%+.0f%%)",
                 is_rate ? "slower" : "bigger", name, new_value, old_value,
                 100 * (new_value / old_value - 1));
  }
}

static void compare_judged(const Comparer *comparer, const json_t *before, const json_t *after) {
  const char *was = behaviour_of(before);
  const char *is = behaviour_of(after);
  gboolean newly_crashes = g_str_equal(json_text(after, "outcome"), "crash") &&
                           !g_str_equal(json_text(before, "outcome"), "crash");
  g_autofree char *old_wording = wording_of(before);
  g_autofree char *new_wording = wording_of(after);
  if (newly_crashes || (met_its_source(before) && !met_its_source(after)))
    add_change(comparer, LIST_REGRESSED, before, after, "%s, was %s", is, was);
  else if (!met_its_source(before) && met_its_source(after))
    add_change(comparer, LIST_FIXED, before, after, "%s, was %s", is, was);
  else if (!g_str_equal(was, is) && was_judged(before))
    add_change(comparer, LIST_CHANGED, before, after, "%s, was %s", is, was);
  else if (!g_str_equal(old_wording, new_wording))
    add_change(comparer, LIST_CHANGED, before, after, "wording only: \"%s\", was \"%s\"", new_wording,
               old_wording);
}

// Gives whether there was anything to compare.
static gboolean compare_pair(const Comparer *comparer, const json_t *before, const json_t *after) {
  if (!was_judged(before) && !met_its_source(before))
    return FALSE;
  const char *loss = NULL;
  if (!after)
    loss = "it has no new result";
  else if (is_on_stubs(comparer->new_document, after) && !is_on_stubs(comparer->old_document, before))
    loss = "it now runs on stub headers";
  else if (!was_judged(after) && (was_judged(before) || !met_its_source(after)))
    loss = json_text(after, "reason") ? json_text(after, "reason") : json_text(after, "status");
  if (loss) {
    if (was_judged(before))
      add_change(comparer, LIST_LOST, before, after, "%s", loss);
    return FALSE;
  }
  compare_judged(comparer, before, after);
  compare_measurements(comparer, before, after);
  return TRUE;
}

static char *identity_of(const json_t *result, const char *toolchain) {
  return g_strjoin("\n", json_text(result, "file"), json_text(result, "case"), toolchain, NULL);
}

json_t *results_compare(const json_t *old_document, const json_t *new_document) {
  json_t *pairs = pair_toolchains(old_document, new_document);
  json_t *comparison = json_pack("{sisos[]}", "format", RESULTS_FORMAT, "pairs", pairs, "notices");
  json_array_extend(json_object_get(comparison, "notices"), json_object_get(old_document, "notices"));
  json_array_extend(json_object_get(comparison, "notices"), json_object_get(new_document, "notices"));
  for (ChangeList list = 0; list < LIST_COUNT; list++)
    json_object_set_new(comparison, change_lists[list], json_array());

  g_autoptr(GHashTable) new_results = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  size_t index;
  json_t *result;
  json_array_foreach(json_object_get(new_document, "results"), index, result)
      g_hash_table_insert(new_results, identity_of(result, json_text(result, "toolchain")), result);
  const Comparer comparer = {old_document, new_document, comparison};
  json_int_t compared = 0;
  json_array_foreach(json_object_get(old_document, "results"), index, result) {
    g_autofree char *identity = identity_of(result, json_text(pairs, json_text(result, "toolchain")));
    compared += compare_pair(&comparer, result, g_hash_table_lookup(new_results, identity));
  }
  json_object_set_new(comparison, "compared", json_integer(compared));
  return comparison;
}

int comparison_exit_status(const json_t *comparison) {
  if (json_array_size(json_object_get(comparison, change_lists[LIST_REGRESSED])))
    return EXIT_DEVIATION;
  gboolean lost = json_array_size(json_object_get(comparison, change_lists[LIST_LOST])) > 0;
  return lost || !json_integer_value(json_object_get(comparison, "compared")) ? EXIT_NO_VERDICT
                                                                              : EXIT_AS_EXPECTED;
}
