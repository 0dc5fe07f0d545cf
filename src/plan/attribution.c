#include "plan/attribution.h"

#include "support/text.h"

// Gives the first case that the lines fall in; if they fall in several, all of those become suspects.
static const Case *owner_of(Attribution *attribution, const CaseFile *file, const GArray *lines,
                            const Case *owner) {
  for (guint i = 0; i < lines->len; i++) {
    const Case *subject = case_at_line(file, g_array_index(lines, int, i));
    if (owner && subject && subject != owner) {
      g_hash_table_add(attribution->suspects, (void *)owner);
      g_hash_table_add(attribution->suspects, (void *)subject);
    }
    owner = owner ? owner : subject;
  }
  return owner;
}

static gboolean arose_within(const Diagnostic *diagnostic, const CaseFile *file, const Case *owner) {
  for (guint i = 0; i < diagnostic->lines->len; i++)
    if (case_at_line(file, g_array_index(diagnostic->lines, int, i)) != owner)
      return FALSE;
  return !diagnostic->elsewhere;
}

// A template is instantiated once, so its second user gets another error than the first, or none.
static void suspect_users_of(Attribution *attribution, const char *instances, Verdict *const *verdicts,
                             guint count) {
  g_autoptr(GPtrArray) names =
      captures("(?!decltype\\b|noexcept\\b|sizeof\\b)\\b([A-Za-z_]\\w*)[<(]", instances);
  g_autofree char *alternatives = words_join(names, "|");
  g_autofree char *pattern = g_strdup_printf("^(?:(?!//).)*?\\b(?:%s)\\b", alternatives);
  for (guint i = 0; names->len && i < count; i++)
    if (matches(pattern, verdicts[i]->subject->text))
      g_hash_table_add(attribution->suspects, (void *)verdicts[i]->subject);
}

static void hand_to(Attribution *attribution, const Case *owner, const Diagnostic *diagnostic) {
  GPtrArray *list = g_hash_table_lookup(attribution->diagnostics, owner);
  if (!list)
    g_hash_table_insert(attribution->diagnostics, (void *)owner, list = diagnostics_new());
  g_ptr_array_add(list, diagnostic_ref(diagnostic));
}

Attribution attribute(const CaseFile *file, const Toolchain *toolchain, Verdict *const *verdicts, guint count,
                      const Reading *reading) {
  Attribution attribution = {.diagnostics =
                                 g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref),
                             .suspects = g_hash_table_new(NULL, NULL)};
  g_autoptr(GString) shared_instances = g_string_new(NULL);
  const Case *last_rejected = NULL;
  for (guint i = 0; i < reading->diagnostics->len; i++) {
    const Diagnostic *diagnostic = reading->diagnostics->pdata[i];
    const Case *owner = owner_of(&attribution, file, diagnostic->lines, NULL);
    if (!owner) {
      attribution.has_stray_error |= diagnostic->is_error;
      continue;
    }
    hand_to(&attribution, owner, diagnostic);
    if (!diagnostic->is_error && !case_has(owner, toolchain, DIRECTIVE_EXPECT_WARNING))
      continue;
    // A note in another case: a typo was corrected to one of its names, or it offered a candidate.
    owner_of(&attribution, file, diagnostic->mentions, owner);
    last_rejected = diagnostic->is_error ? owner : last_rejected;
    if (diagnostic->instances->len || diagnostic->may_be_misplaced)
      g_hash_table_add(attribution.suspects, (void *)owner);
    if (!arose_within(diagnostic, file, owner))
      g_string_append(shared_instances, diagnostic->instances->str);
  }
  suspect_users_of(&attribution, shared_instances->str, verdicts, count);
  if (reading->cut_off && last_rejected)
    g_hash_table_add(attribution.suspects, (void *)last_rejected);
  return attribution;
}

void attribution_clear(Attribution *attribution) {
  g_hash_table_unref(attribution->diagnostics);
  g_hash_table_unref(attribution->suspects);
}
