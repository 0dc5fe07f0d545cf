// Writes the tables of docs/findings.md from the findings and the records.
#include "catalogue/findings.h"
#include "catalogue/rules.h"
#include "commands/commands.h"
#include "families/family.h"
#include "judge/expectations.h"
#include "support/error.h"
#include "support/markup.h"
#include "support/text.h"
#include "toolchains/tags.h"

#include <stdio.h>

typedef struct {
  GPtrArray *ids; // of the records that have it, the oldest of each family first
  gboolean in_newest, breaks_a_rule;
} Presence;

static void presence_free(void *presence) {
  g_ptr_array_unref(((Presence *)presence)->ids);
  g_free(presence);
}

// Whether a compiler newer than any other would be judged against this record.
static gboolean is_newest(const GPtrArray *ids, const char *id) {
  g_autofree char *future = replace_matches("-[\\d.]+", id, "-999");
  return g_strcmp0(record_choose(ids, future), id) == 0;
}

static gboolean breaks_a_rule(const char *key, const char *id) {
  static GHashTable *files;
  if (!files)
    files = g_hash_table_new(g_str_hash, g_str_equal);
  g_auto(GStrv) parts = g_strsplit_set(key, ":[", 3);
  const Case *subject = NULL;
  const Settings *settings = NULL;
  if (!g_hash_table_contains(files, parts[0]))
    g_hash_table_insert(files, g_strdup(parts[0]), case_file_open(parts[0], &subject, &settings, NULL));
  const CaseFile *file = g_hash_table_lookup(files, parts[0]);
  subject = file ? case_named(file, parts[1]) : NULL;
  const Rule *rule = subject ? rule_find(subject->rule) : NULL;
  g_autofree char *family = capture("\\A(.+?)-\\d", id);
  g_autofree char *dialect = capture("/([a-z]+)", id);
  const Toolchain kind = {.family = family_named(family), .dialect = dialect_named(dialect)};
  return rule && rule->binds && qualifier_fits(rule->binds, &kind);
}

static void note_entries(GHashTable *presences, const Record *record, gboolean newest) {
  GHashTableIter entries;
  char *key;
  Entry *entry;
  g_hash_table_iter_init(&entries, record->entries);
  while (g_hash_table_iter_next(&entries, (void **)&key, (void **)&entry)) {
    const Finding *finding = finding_for(key, record->id, entry->behaviour);
    Presence *presence = g_hash_table_lookup(presences, finding);
    if (!presence) {
      g_hash_table_insert(presences, (void *)finding, presence = g_new0(Presence, 1));
      presence->ids = words_new();
    }
    words_add_unique(presence->ids, record->id);
    presence->in_newest |= newest;
    presence->breaks_a_rule = presence->breaks_a_rule || breaks_a_rule(key, record->id);
  }
}

// "clang 16–18, 22 (cuda)": a range holds every recorded release between its ends.
static void add_releases(GString *text, const GPtrArray *all, const GPtrArray *having, const char *family,
                         const char *dialect) {
  g_autofree char *pattern = g_strdup_printf("\\A%s-([\\d.]+)/%s\\b", family, dialect);
  g_autoptr(GTree) releases = text_tree_new(NULL);
  for (char **id = WORDS(all); *id; id++) {
    char *release = capture(pattern, *id);
    if (release)
      g_tree_insert(releases, release, words_have(having, *id) ? *id : g_tree_lookup(releases, release));
  }
  g_string_append_printf(text, "%s%s", text->len ? "; " : "", family);
  const char *separator = " ";
  for (GTreeNode *node = g_tree_node_first(releases); node; node = g_tree_node_next(node)) {
    GTreeNode *before = g_tree_node_previous(node);
    GTreeNode *after = g_tree_node_next(node);
    gboolean continues = before && g_tree_node_value(before);
    if (g_tree_node_value(node) && !(continues && after && g_tree_node_value(after))) {
      g_string_append_printf(text, "%s%s", continues ? "–" : separator, (char *)g_tree_node_key(node));
      separator = ", ";
    }
  }
  if (g_str_equal(family, "clang"))
    g_string_append_printf(text, " (%s)", dialect);
}

static char *describe_versions(const GPtrArray *all, const GPtrArray *having) {
  GString *text = g_string_new(NULL);
  for (const Family *const *family = families; *family; family++)
    for (Dialect dialect = 0; dialect < DIALECT_COUNT; dialect++) {
      g_autofree char *joined = words_join(having, "\n");
      g_autofree char *pattern =
          g_strdup_printf("^%s-[\\d.]+/%s\\b", (*family)->name, dialects[dialect].name);
      if (matches(pattern, joined))
        add_releases(text, all, having, (*family)->name, dialects[dialect].name);
    }
  return g_string_free(text, FALSE);
}

static void print_table(GHashTable *presences, const GPtrArray *ids, gboolean in_newest) {
  g_autoptr(GString) rows = g_string_new(NULL);
  guint count = 0;
  const GPtrArray *findings = findings_all();
  for (guint i = 0; i < findings->len; i++) {
    const Finding *finding = findings->pdata[i];
    const Presence *presence = g_hash_table_lookup(presences, finding);
    if (!presence || presence->in_newest != in_newest)
      continue;
    count++;
    g_autofree char *reason = markdown_text(finding->reason);
    g_autofree char *workaround = markdown_text(finding->workaround);
    g_autofree char *versions = describe_versions(ids, presence->ids);
    g_autofree char *report =
        finding->upstream ? g_strdup_printf(" ([report](%s))", finding->upstream) : g_strdup("");
    g_string_append_printf(rows, "| %s%s | %s | %s | `%s` | %s `%s` |\n", reason, report,
                           presence->breaks_a_rule ? "fault" : "divergence", versions, finding->example,
                           workaround, finding->workaround_case);
  }
  printf("## %s (%u)\n\n| what happens | kind | versions | case | workaround |\n| --- | --- | --- | --- | "
         "--- |\n%s",
         in_newest ? "Still in the newest compilers" : "Gone from the newest compilers", count, rows->str);
}

static int findings(GOptionContext *context, char ***argv) {
  g_autoptr(GError) error = NULL;
  if (!g_option_context_parse_strv(context, argv, &error))
    return report_error(error);
  if ((*argv)[1])
    return usage_error(&findings_command);
  g_autofree char *folder = our_records_folder();
  g_autoptr(GPtrArray) ids = record_ids(folder);
  g_autoptr(GHashTable) presences = g_hash_table_new_full(NULL, NULL, NULL, presence_free);
  for (char **id = WORDS(ids); *id; id++) {
    g_autoptr(Record) record = record_load(folder, *id, &error);
    if (!record)
      return report_error(error);
    note_entries(presences, record, is_newest(ids, *id));
  }
  print_table(presences, ids, TRUE);
  putchar('\n');
  print_table(presences, ids, FALSE);
  return EXIT_AS_EXPECTED;
}

const Command findings_command = {"findings", "", "Print the known faults and divergences, as Markdown",
                                  findings};
