#include "plan/trial.h"

#include "plan/admission.h"
#include "plan/batch.h"
#include "steps/steps.h"
#include "support/text.h"

// Each sampled verdict costs one plain compile, which bounds the gain of its shortcut.
enum { SAMPLE_ONE_SHARED_IN = 1000, SAMPLE_ONE_PRECOMPILED_IN = 100, SURPRISES_CONFIRMED_PLAINLY = 3 };

static const char *withdrawal_flag(Shortcut shortcut) {
  return shortcut == SHORTCUT_BATCH ? "no batch" : "no pch";
}

static guint shortcuts_allowed(const Plan *plan) {
  guint allowed =
      plan->session->options.isolated ? 0 : SHORTCUT_PCH | (plan->settings->batch ? SHORTCUT_BATCH : 0);
  for (Shortcut shortcut = SHORTCUT_BATCH; shortcut <= SHORTCUT_PCH; shortcut++)
    if (session_is_raised(plan->session, plan->target->toolchain, withdrawal_flag(shortcut)))
      allowed &= ~shortcut;
  return allowed;
}

gboolean shortcut_was_withdrawn(const Session *session) {
  for (guint i = 0; i < session->toolchains->len; i++)
    for (Shortcut shortcut = SHORTCUT_BATCH; shortcut <= SHORTCUT_PCH; shortcut++)
      if (session_is_raised(session, session->toolchains->pdata[i], withdrawal_flag(shortcut)))
        return TRUE;
  return FALSE;
}

static GPtrArray *verdicts_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)verdict_free);
}

static void judge(Plan *plan, const GPtrArray *verdicts) {
  batch_judge(plan, verdicts);
  steps_run(plan, verdicts);
}

static Verdict *judge_again(Plan *plan, const Case *subject, guint shortcuts) {
  guint usual = plan->shortcuts;
  plan->shortcuts = usual & shortcuts;
  g_autoptr(GPtrArray) one = verdicts_new();
  g_ptr_array_add(one, verdict_new(subject));
  judge(plan, one);
  plan->shortcuts = usual;
  return g_ptr_array_steal_index(one, 0);
}

static char *summary_of(const Verdict *verdict) {
  g_autofree char *behaviour = verdict_behaviour(verdict);
  return g_strconcat(behaviour, verdict->broken ? ", broken" : "", verdict->skipped ? ", skipped" : "", NULL);
}

// NULL if they agree.
static char *difference(const Verdict *fast, const Verdict *plain) {
  g_autofree char *fast_summary = summary_of(fast);
  g_autofree char *plain_summary = summary_of(plain);
  return g_str_equal(fast_summary, plain_summary)
             ? NULL
             : g_strdup_printf("'%s' on the fast path but '%s' alone", fast_summary, plain_summary);
}

static void withdraw_shortcut(Plan *plan, const Verdict *fast, const Verdict *plain, const char *how) {
  Shortcut culprit = fast->shortcuts & SHORTCUT_BATCH ? SHORTCUT_BATCH : SHORTCUT_PCH;
  if (fast->shortcuts == (SHORTCUT_BATCH | SHORTCUT_PCH)) {
    g_autoptr(Verdict) precompiled = judge_again(plan, fast->subject, SHORTCUT_PCH);
    g_autofree char *remaining = difference(precompiled, plain);
    culprit = remaining ? SHORTCUT_PCH : SHORTCUT_BATCH;
  }
  const Toolchain *toolchain = plan->target->toolchain;
  session_raise(plan->session, toolchain, withdrawal_flag(culprit));
  plan->shortcuts &= ~culprit;
  g_autofree char *key = plan_key(plan, fast->subject);
  g_autofree char *notice = g_strdup_printf(
      "%s gave %s, so %s turned off for %s in this run", key, how,
      culprit == SHORTCUT_BATCH ? "shared compiles were" : "precompiled headers were", toolchain->id);
  session_add_notice(plan->session, notice);
}

static guint32 lot_of(const Plan *plan, const Case *subject) {
  g_autofree char *key = plan_key(plan, subject);
  const guint32 seed[] = {(guint32)plan->session->options.seed, g_str_hash(key),
                          g_str_hash(plan->target->toolchain->id)};
  g_autoptr(GChecksum) mixer = g_checksum_new(G_CHECKSUM_MD5);
  g_checksum_update(mixer, (const guchar *)seed, sizeof seed);
  return g_str_hash(g_checksum_get_string(mixer));
}

// However small the run, the first file to take a shortcut has one of its verdicts checked.
static const Verdict *first_of_its_kind(const Plan *plan, const GPtrArray *verdicts, Shortcut shortcut) {
  const Verdict *drawn = NULL;
  guint32 lowest = G_MAXUINT32;
  const char *flag = shortcut == SHORTCUT_BATCH ? "sampled batch" : "sampled pch";
  if (session_is_raised(plan->session, plan->target->toolchain, flag))
    return NULL;
  for (guint i = 0; i < verdicts->len; i++) {
    const Verdict *verdict = verdicts->pdata[i];
    guint32 lot =
        verdict->shortcuts & shortcut && !verdict->broken ? lot_of(plan, verdict->subject) : G_MAXUINT32;
    if (lot < lowest) {
      lowest = lot;
      drawn = verdict;
    }
  }
  return drawn && session_raise(plan->session, plan->target->toolchain, flag) ? drawn : NULL;
}

// Gives FALSE once a shortcut has been withdrawn.
static gboolean check_sample(Plan *plan, const GPtrArray *verdicts) {
  int audit = plan->session->options.audit_one_in;
  const Verdict *first_shared = first_of_its_kind(plan, verdicts, SHORTCUT_BATCH);
  const Verdict *first_precompiled = first_of_its_kind(plan, verdicts, SHORTCUT_PCH);
  for (guint i = 0; i < verdicts->len; i++) {
    Verdict *fast = verdicts->pdata[i];
    if (!fast->shortcuts || fast->broken)
      continue;
    guint32 one_in = audit                              ? audit
                     : fast->shortcuts & SHORTCUT_BATCH ? SAMPLE_ONE_SHARED_IN
                                                        : SAMPLE_ONE_PRECOMPILED_IN;
    gboolean drawn =
        fast == first_shared || fast == first_precompiled || lot_of(plan, fast->subject) % one_in == 0;
    if (!drawn)
      continue;
    g_autoptr(Verdict) plain = judge_again(plan, fast->subject, 0);
    g_autofree char *how = difference(fast, plain);
    fast->audit = g_strdup(how ? how : AUDIT_SAME);
    if (how && !audit) {
      withdraw_shortcut(plan, fast, plain, how);
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean is_surprise(const Plan *plan, const Verdict *verdict) {
  Status status = verdict_status(verdict, plan_recorded(plan, verdict->subject), plan->target->toolchain);
  return status == STATUS_FAIL || status == STATUS_FIXED;
}

// What would turn the run red is judged alone. Gives FALSE once a shortcut has been withdrawn.
static gboolean confirm_surprises(Plan *plan, GPtrArray *verdicts) {
  int confirmed_plainly = 0;
  for (guint i = 0; i < verdicts->len; i++) {
    Verdict **verdict = (Verdict **)&verdicts->pdata[i];
    if ((*verdict)->shortcuts & SHORTCUT_BATCH && is_surprise(plan, *verdict)) {
      g_autoptr(Verdict) shared = *verdict;
      *verdict = judge_again(plan, shared->subject, SHORTCUT_PCH);
    }
    if (!(*verdict)->shortcuts || !is_surprise(plan, *verdict) ||
        confirmed_plainly++ >= SURPRISES_CONFIRMED_PLAINLY)
      continue;
    g_autoptr(Verdict) precompiled = *verdict;
    *verdict = judge_again(plan, precompiled->subject, 0);
    g_autofree char *how = difference(precompiled, *verdict);
    if (how) {
      withdraw_shortcut(plan, precompiled, *verdict, how);
      return FALSE;
    }
  }
  return TRUE;
}

static int in_source_order(const void *left, const void *right) {
  return (*(const Verdict *const *)left)->subject->first_line -
         (*(const Verdict *const *)right)->subject->first_line;
}

GPtrArray *trial_run(Plan *plan) {
  plan->shortcuts = shortcuts_allowed(plan);
  for (;;) {
    g_autoptr(GPtrArray) verdicts = verdicts_new();
    g_autoptr(GPtrArray) settled = verdicts_new();
    admit_cases(plan, verdicts, settled);
    judge(plan, verdicts);
    if (confirm_surprises(plan, verdicts) && check_sample(plan, verdicts)) {
      g_ptr_array_extend_and_steal(verdicts, g_steal_pointer(&settled));
      g_ptr_array_sort(verdicts, in_source_order);
      return g_steal_pointer(&verdicts);
    }
  }
}
