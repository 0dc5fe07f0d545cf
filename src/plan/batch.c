#include "plan/batch.h"

#include "plan/attribution.h"
#include "support/text.h"

// nvcc slows down beyond this.
enum { LARGEST_BATCH = 1000 };

// Bisection would end with these alone, after many compiles.
static gboolean will_fail_without_a_line(const Plan *plan, const Case *subject) {
  const Entry *recorded = plan_recorded(plan, subject);
  return case_has(subject, plan->target->toolchain, DIRECTIVE_EXPECT_UNLOCATED_ERROR) ||
         (recorded && matches("\\A(crash|timeout)|\\+(unresolved|backend)", recorded->behaviour));
}

static void enqueue(GQueue *groups, Verdict *const *verdicts, guint count) {
  GPtrArray *group = g_ptr_array_sized_new(count);
  for (guint i = 0; i < count; i++)
    g_ptr_array_add(group, verdicts[i]);
  g_queue_push_tail(groups, group);
}

static void enqueue_halves(GQueue *groups, const GPtrArray *group) {
  guint half = group->len / 2;
  enqueue(groups, (Verdict **)group->pdata, half);
  enqueue(groups, (Verdict **)group->pdata + half, group->len - half);
}

// In a failed compile only an error is a verdict: a later phase or pass never ran, so the silent cases go
// round again.
static void peel(Plan *plan, const GPtrArray *group, Outcome outcome, const Attribution *attribution,
                 GQueue *groups) {
  g_autoptr(GPtrArray) silent = g_ptr_array_new();
  g_autoptr(GPtrArray) none = diagnostics_new();
  for (guint i = 0; i < group->len; i++) {
    Verdict *verdict = group->pdata[i];
    const GPtrArray *own = g_hash_table_lookup(attribution->diagnostics, verdict->subject);
    if (g_hash_table_contains(attribution->suspects, verdict->subject))
      enqueue(groups, &verdict, 1);
    else if (outcome == OUTCOME_ACCEPT || (own && first_error(own, NULL)))
      verdict_judge(verdict, plan->target->toolchain, outcome, own ? own : none);
    else
      g_ptr_array_add(silent, verdict);
  }
  // An error can point at a case that is not in the compile, through a #line in the preamble.
  if (silent->len == group->len)
    enqueue_halves(groups, group);
  else if (silent->len)
    enqueue(groups, (Verdict **)silent->pdata, silent->len);
}

static void judge_together(Plan *plan, const GPtrArray *group, GQueue *groups) {
  Verdict **verdicts = (Verdict **)group->pdata;
  g_autoptr(Compile) compile = plan_compile(plan, verdicts, group->len, PRODUCT_OBJECT);
  const Reading *reading = &compile->reading;
  g_auto(Attribution) attribution =
      attribute(plan->file, plan->target->toolchain, verdicts, group->len, reading);
  if (!reading->trouble && !attribution.has_stray_error) {
    peel(plan, group, reading->outcome, &attribution, groups);
  } else if (plan_preamble_problem(plan)) {
    for (guint i = 0; i < group->len; i++)
      verdict_break(verdicts[i], "%s", plan->preamble_problem);
  } else {
    enqueue_halves(groups, group);
  }
}

void batch_judge(Plan *plan, const GPtrArray *verdicts) {
  GQueue groups = G_QUEUE_INIT;
  g_autoptr(GPtrArray) sharing = g_ptr_array_new();
  for (guint i = 0; i < verdicts->len; i++) {
    Verdict *verdict = verdicts->pdata[i];
    if (plan_may_share(plan, verdict->subject) && !will_fail_without_a_line(plan, verdict->subject))
      g_ptr_array_add(sharing, verdict);
    else
      enqueue(&groups, &verdict, 1);
  }
  for (guint start = 0; start < sharing->len; start += LARGEST_BATCH)
    enqueue(&groups, (Verdict **)sharing->pdata + start, MIN(LARGEST_BATCH, sharing->len - start));

  for (GPtrArray *group; (group = g_queue_pop_head(&groups)); g_ptr_array_unref(group))
    if (group->len == 1)
      plan_judge_alone(plan, group->pdata[0]);
    else
      judge_together(plan, group, &groups);
}
