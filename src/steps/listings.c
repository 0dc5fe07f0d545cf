#include "steps/listings.h"

#include "steps/steps.h"
#include "support/files.h"

typedef struct {
  Listing listing;
  char *problem; // why there is no assembly
  guint shortcuts;
} Compiled;

struct Listings {
  const Plan *plan;
  GHashTable *sharing;             // the announced cases that may share a compile
  GHashTable *by_case[PASS_COUNT]; // to a Compiled
  GPtrArray *compiled;
};

static const Product products[PASS_COUNT] = {PRODUCT_HOST_ASM, PRODUCT_DEVICE_ASM};

static void compiled_free(gpointer data) {
  Compiled *compiled = data;
  g_free(compiled->listing.assembly);
  g_clear_pointer(&compiled->listing.facts, g_hash_table_unref);
  g_free(compiled->problem);
  g_free(compiled);
}

void listings_expect(Listings *listings, const Case *subject) {
  if (plan_may_share(listings->plan, subject))
    g_hash_table_add(listings->sharing, (gpointer)subject);
}

static void visit(Listings *listings, const GPtrArray *verdicts, const char *step, Visitor *visitor) {
  for (guint i = 0; i < verdicts->len; i++) {
    Verdict *verdict = verdicts->pdata[i];
    g_autoptr(GPtrArray) directives = step_directives(listings->plan, verdict->subject, step);
    for (guint j = 0; j < directives->len && verdict->outcome == OUTCOME_ACCEPT && !verdict->broken; j++)
      visitor(listings->plan, listings, verdict, ((const Directive *)directives->pdata[j])->argument);
  }
}

void listings_run(const Plan *plan, const GPtrArray *verdicts, const char *step, Visitor *announce,
                  Visitor *judge) {
  g_autoptr(GHashTable) sharing = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) on_host = g_hash_table_new(NULL, NULL);
  g_autoptr(GHashTable) on_device = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) compiled = g_ptr_array_new_with_free_func(compiled_free);
  Listings listings = {plan, sharing, {on_host, on_device}, compiled};
  for (guint i = 0; i < verdicts->len; i++) {
    const Verdict *verdict = verdicts->pdata[i];
    if (verdict->outcome == OUTCOME_ACCEPT)
      listings_expect(&listings, verdict->subject);
  }
  if (announce)
    visit(&listings, verdicts, step, announce);
  visit(&listings, verdicts, step, judge);
}

// A shared compile that fails is halved, so that one bad case costs the others nothing.
// NOLINTNEXTLINE(misc-no-recursion)
static void compile_group(Listings *listings, Verdict *const *stand_ins, guint count, Pass pass) {
  g_autoptr(Compile) compile = plan_compile(listings->plan, stand_ins, count, products[pass]);
  const Reading *reading = &compile->reading;
  if (reading->outcome != OUTCOME_ACCEPT && count > 1) {
    compile_group(listings, stand_ins, count / 2, pass);
    compile_group(listings, stand_ins + count / 2, count - count / 2, pass);
    return;
  }
  Compiled *compiled = g_new0(Compiled, 1);
  if (reading->outcome == OUTCOME_ACCEPT) {
    compiled->listing.assembly = read_data(compile->product_path);
    compiled->listing.facts = facts_read(compiled->listing.assembly, pass);
  } else {
    compiled->problem = g_strdup(reading_cause(reading));
  }
  compiled->shortcuts = stand_ins[0]->shortcuts;
  g_ptr_array_add(listings->compiled, compiled);
  for (guint i = 0; i < count; i++)
    g_hash_table_insert(listings->by_case[pass], (gpointer)stand_ins[i]->subject, compiled);
}

// A case that is only referred to has no verdict, so stand-ins take the notes of plan_compile.
static void compile_with_company(Listings *listings, const Case *subject, Pass pass) {
  const GPtrArray *cases = listings->plan->file->cases;
  gboolean shares = g_hash_table_contains(listings->sharing, subject);
  g_autoptr(GPtrArray) stand_ins = g_ptr_array_new_with_free_func((GDestroyNotify)verdict_free);
  for (guint i = 0; i < cases->len; i++)
    if (shares ? g_hash_table_contains(listings->sharing, cases->pdata[i]) : cases->pdata[i] == subject)
      g_ptr_array_add(stand_ins, verdict_new(cases->pdata[i]));
  compile_group(listings, (Verdict **)stand_ins->pdata, stand_ins->len, pass);
}

const Listing *listings_get(Listings *listings, Verdict *verdict, const Case *subject, Pass pass) {
  const Target *target = listings->plan->target;
  if (target->toolchain->dialect > DIALECT_HIP || !target_can_make(target, products[pass])) {
    verdict_skip(verdict, "needs the assembly of a %s pass", pass_names[pass]);
    return NULL;
  }
  if (!g_hash_table_contains(listings->by_case[pass], subject))
    compile_with_company(listings, subject, pass);
  const Compiled *compiled = g_hash_table_lookup(listings->by_case[pass], subject);
  verdict->shortcuts |= compiled->shortcuts;
  if (compiled->problem)
    verdict_break(verdict, "%s has no %s assembly: %s", subject->name, pass_names[pass], compiled->problem);
  return compiled->problem ? NULL : &compiled->listing;
}

const char *listings_fact(Listings *listings, Verdict *verdict, const Case *subject, Pass pass, int line,
                          Fact fact) {
  const Listing *listing = listings_get(listings, verdict, subject, pass);
  const char *found = listing ? facts_find(listing->facts, line, fact) : NULL;
  if (listing && !found)
    verdict_break(verdict, "the %s assembly shows no single %s for the probe at line %d%s", pass_names[pass],
                  fact_names[fact], line, fact > FACT_OFFSET ? " (clang needs -O2 for that)" : "");
  return found;
}
