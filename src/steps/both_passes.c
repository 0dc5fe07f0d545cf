// `// both-passes: agree` and `differ` compare the host pass of a case with its device pass.
#include "steps/kernel_names.h"
#include "steps/listings.h"
#include "steps/steps.h"
#include "steps/symbols.h"
#include "support/error.h"
#include "support/text.h"

#include <string.h>

#define NAME "both-passes"

// The host's sizeof and offsetof are not used: nvcc may fold them before the host compiler sees them.
static const struct {
  ProbeKind probe;
  Fact on_host, on_device;
} counterparts[] = {
    {PROBE_VALUE, FACT_VALUE, FACT_VALUE},
    {PROBE_BYTES, FACT_BYTES, FACT_BYTES},
    {PROBE_MEMBER, FACT_HOST_SIZE, FACT_SIZE},
    {PROBE_MEMBER, FACT_HOST_SIZE, FACT_PARAMETER_SIZE},
    {PROBE_MEMBER, FACT_HOST_SIZE, FACT_STRIDE},
    {PROBE_MEMBER, FACT_HOST_ALIGNMENT, FACT_ALIGNMENT},
    {PROBE_MEMBER, FACT_HOST_ALIGNMENT, FACT_PARAMETER_ALIGNMENT},
    {PROBE_MEMBER, FACT_HOST_OFFSET, FACT_OFFSET},
    {PROBE_MEMBER, FACT_HOST_OFFSET, FACT_PARAMETER_LOAD},
    {PROBE_MEMBER, FACT_HOST_OFFSET, FACT_POINTER_LOAD},
};

static gboolean check_argument(const char *argument, GError **error) {
  return matches("\\A(agree|differ)( +kernel=" KERNEL_NAME_PATTERN ")?\\z", argument) ||
         fail(error, "'" NAME "' takes 'agree' or 'differ', then optionally 'kernel=NAME'");
}

static void compare_probe(const Plan *plan, Listings *listings, Verdict *verdict, Probe probe,
                          GPtrArray *differences) {
  for (size_t i = 0; i < G_N_ELEMENTS(counterparts); i++) {
    Fact on_host = counterparts[i].on_host, on_device = counterparts[i].on_device;
    // AMDGPU code loads arguments by the word and shifts, so there the pointer load alone shows the offset.
    if (counterparts[i].probe != probe.kind ||
        (on_device == FACT_PARAMETER_LOAD && plan->target->toolchain->dialect == DIALECT_HIP))
      continue;
    const char *host = listings_fact(listings, verdict, verdict->subject, PASS_HOST, probe.line, on_host);
    const char *device =
        listings_fact(listings, verdict, verdict->subject, PASS_DEVICE, probe.line, on_device);
    if (host && device && !g_str_equal(host, device))
      words_printf(differences, "line %d: the host has %s %s, the device %s %s", probe.line,
                   fact_names[on_host], host, fact_names[on_device], device);
  }
}

static void compare_probes(const Plan *plan, Listings *listings, Verdict *verdict, GPtrArray *differences) {
  g_autoptr(GArray) probes = probes_of(verdict->subject);
  if (!probes->len)
    verdict_break(verdict, "the case has no OBSERVE, OBSERVE_BYTES or OBSERVE_MEMBER to compare");
  for (guint i = 0; i < probes->len; i++)
    compare_probe(plan, listings, verdict, g_array_index(probes, Probe, i), differences);
}

static GPtrArray *symbols_of(const char *assembly, const char *pattern, const char *kernel) {
  GPtrArray *symbols = captures(pattern, assembly);
  for (guint i = symbols->len; i-- > 0;)
    if (!symbol_is_of(symbols->pdata[i], kernel))
      g_ptr_array_remove_index(symbols, i);
  return symbols;
}

// nvcc names an anonymous namespace after the source's path, and each pass is read from a compile of its own.
static char *without_file_identity(const char *symbol) {
  GString *plain = g_string_new(symbol);
  for (const char *at; (at = strstr(plain->str, "_GLOBAL__N__")) && at - plain->str >= 2;) {
    gsize length = 10 * g_ascii_digit_value(at[-2]) + g_ascii_digit_value(at[-1]);
    g_string_erase(plain, at - 2 - plain->str, (gssize)(2 + CLAMP(length, 1, strlen(at))));
  }
  return g_string_free(plain, FALSE);
}

static gboolean is_same_symbol(gpointer defined, G_GNUC_UNUSED gpointer code, gpointer registered) {
  g_autofree char *left = without_file_identity(defined);
  g_autofree char *right = without_file_identity(registered);
  return g_str_equal(left, right);
}

static void compare_names(Listings *listings, Verdict *verdict, const char *kernel, GPtrArray *differences) {
  const Listing *host = listings_get(listings, verdict, verdict->subject, PASS_HOST);
  const Listing *device = listings_get(listings, verdict, verdict->subject, PASS_DEVICE);
  if (!host || !device)
    return;
  g_autoptr(GPtrArray) registered =
      symbols_of(host->assembly, "^\\s*\\.(?:string|asciz)\\s+\"([\\w$.]+)\"", kernel);
  g_autoptr(GHashTable) defined = symbols_kernels(device->assembly);
  for (char **symbol = WORDS(registered); *symbol; symbol++)
    if (!g_hash_table_find(defined, is_same_symbol, *symbol))
      words_printf(differences, "the host registers %s, which the device code lacks", *symbol);
  // nvcc registers the names that its device pass found, so there a mismatch is a host stub with no
  // registration.
  g_autoptr(GPtrArray) stubs =
      symbols_of(host->assembly, "^(?!_ZZ|_ZGV|\\w*__device_stub_)([\\w$]+):", kernel);
  if (stubs->len > registered->len)
    words_printf(differences, "the host has %u kernels named %s but registers %u", stubs->len, kernel,
                 registered->len);
  else if (!registered->len)
    verdict_break(verdict, "the host assembly registers no kernel named %s", kernel);
}

static void judge(const Plan *plan, Listings *listings, Verdict *verdict, const char *argument) {
  g_autofree char *kernel = capture("kernel=(.+)", argument);
  g_autoptr(GPtrArray) differences = words_new();
  if (!kernel)
    compare_probes(plan, listings, verdict, differences);
  else if (kernel_name_is_own(plan, verdict, kernel))
    compare_names(listings, verdict, kernel, differences);
  if (verdict->broken || verdict->skipped)
    return;
  if (g_str_has_prefix(argument, "agree"))
    for (char **difference = WORDS(differences); *difference; difference++)
      verdict_deviate(verdict, "!" NAME, "%s", *difference);
  else if (!differences->len)
    verdict_deviate(verdict, "!" NAME, "the passes must differ, but they agree");
}

static void run(Plan *plan, const GPtrArray *verdicts) {
  listings_run(plan, verdicts, NAME, NULL, judge);
}

const Step both_passes_step = {.name = NAME, .check_argument = check_argument, .run = run};
