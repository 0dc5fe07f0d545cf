#include "steps/probes.h"

#include "steps/symbols.h"
#include "support/text.h"

#include <stdlib.h>

const char *const fact_names[FACT_COUNT] = {
    [FACT_VALUE] = "value",
    [FACT_BYTES] = "bytes",
    [FACT_HOST_SIZE] = "size",
    [FACT_HOST_ALIGNMENT] = "alignment",
    [FACT_HOST_OFFSET] = "member offset",
    [FACT_SIZE] = "sizeof",
    [FACT_ALIGNMENT] = "alignof",
    [FACT_OFFSET] = "offsetof",
    [FACT_PARAMETER_SIZE] = "parameter size",
    [FACT_PARAMETER_ALIGNMENT] = "parameter alignment",
    [FACT_PARAMETER_LOAD] = "parameter load offset",
    [FACT_POINTER_LOAD] = "pointer load offset",
    [FACT_STRIDE] = "array stride",
};

const char *const pass_names[PASS_COUNT] = {"host", "device"};

GArray *probes_of(const Case *subject) {
  GArray *probes = g_array_new(FALSE, FALSE, sizeof(Probe));
  g_auto(GStrv) lines = g_strsplit(subject->text, "\n", -1);
  for (int i = 0; lines[i]; i++) {
    g_autofree char *macro = capture("\\A(?:(?!//).)*?\\b(OBSERVE(?:_BYTES|_MEMBER)?)\\s*\\(", lines[i]);
    if (!macro)
      continue;
    ProbeKind kind = g_str_has_suffix(macro, "BYTES") ? PROBE_BYTES : PROBE_VALUE;
    Probe probe = {g_str_has_suffix(macro, "MEMBER") ? PROBE_MEMBER : kind, subject->first_line + i};
    g_array_append_val(probes, probe);
  }
  return probes;
}

static gpointer key_of(int line, Fact fact) {
  return GSIZE_TO_POINTER((gsize)line * FACT_COUNT + fact);
}

const char *facts_find(GHashTable *facts, int line, Fact fact) {
  return g_hash_table_lookup(facts, key_of(line, fact));
}

// Takes the value, which may be NULL.
static void note(GHashTable *facts, int line, Fact fact, char *value) {
  if (g_hash_table_contains(facts, key_of(line, fact)) &&
      g_strcmp0(facts_find(facts, line, fact), value) != 0)
    g_clear_pointer(&value, g_free);
  g_hash_table_insert(facts, key_of(line, fact), value);
}

static void note_number(GHashTable *facts, int line, Fact fact, long number) {
  note(facts, line, fact, g_strdup_printf("%ld", number));
}

static void read_folded(GHashTable *facts, const char *assembly) {
  g_autoptr(GPtrArray) names = captures("gpuconform_sawILi(\\d+EJ(?:Lxn?\\d+E)+)", assembly);
  for (char **name = WORDS(names); *name; name++) {
    g_autoptr(GPtrArray) numbers = words_split(g_strdelimit(*name, "n", '-'), "EJLx");
    int line = (int)strtol(numbers->pdata[0], NULL, 10);
    Fact first = numbers->len == 2 ? FACT_VALUE : FACT_SIZE;
    for (guint i = 1; i < numbers->len && first + i - 1 <= FACT_OFFSET; i++)
      note(facts, line, first + i - 1, g_strdup(numbers->pdata[i]));
  }
}

static void read_images(GHashTable *facts, const char *assembly, Pass pass) {
  g_autoptr(GPtrArray) symbols = captures(pass == PASS_HOST ? "^(\\w*gpuconform_host_\\w+):"
                                                            : "(?:^|\\.b8 )(\\w*gpuconform_device_\\w+)[:[]",
                                          assembly);
  for (char **symbol = WORDS(symbols); *symbol; symbol++)
    note(facts, (int)capture_number("gpuconform_[a-z]+_(\\d+)", *symbol), FACT_BYTES,
         symbols_bytes(assembly, *symbol));
}

static void read_addresses(GHashTable *facts, const char *assembly) {
  g_autoptr(GPtrArray) tables =
      captures("((?:^\\s*\\.quad\\s+\\w*gpuconform_object_[\\w+]+\\n){3})", assembly);
  for (char **table = WORDS(tables); *table; table++) {
    g_autoptr(GPtrArray) addresses = words_split(*table, "\n");
    int line = (int)capture_number("gpuconform_object_(\\d+)", *table);
    for (guint i = 0; i < addresses->len; i++)
      note_number(facts, line, FACT_HOST_SIZE + i, capture_number("\\+(\\d+)", addresses->pdata[i]));
  }
}

// The kernel stores the member's first byte. nvcc may load its neighbours with it, as lanes of a vector.
static void read_parameter_load(GHashTable *facts, int line, const char *ptx) {
  g_autofree char *stored = capture("^\\s*st\\.global\\.[bu]8\\s+\\[[^]]*\\], (%\\w+);", ptx);
  g_autoptr(GPtrArray) loads = captures("^\\s*(ld\\.param\\.\\S*\\s.*, \\[.*_param_1(?:\\+\\d+)?\\]);", ptx);
  for (char **load = WORDS(loads); stored && *load; load++) {
    g_autofree char *destinations = capture("\\s(.*), \\[", *load);
    g_autoptr(GPtrArray) lanes = words_split(destinations, "{,}");
    guint lane = 0;
    if (g_ptr_array_find_with_equal_func(lanes, stored, g_str_equal, &lane))
      note_number(facts, line, FACT_PARAMETER_LOAD,
                  capture_number("\\+(\\d+)\\]", *load) +
                      lane * capture_number("\\.[bus](\\d+)\\s", *load) / 8);
  }
}

// The two volatile loads must differ in their immediate offsets alone.
static void read_pointer_loads(GHashTable *facts, int line, const char *code, const char *pattern) {
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match(regex_cached(pattern), code, 0, &match))
    return;
  g_autofree char *first = g_match_info_fetch_named(match, "first");
  g_autofree char *second = g_match_info_fetch_named(match, "second");
  note_number(facts, line, FACT_POINTER_LOAD, strtol(first, NULL, 10));
  note_number(facts, line, FACT_STRIDE, strtol(second, NULL, 10) - strtol(first, NULL, 10));
}

static void read_ptx_kernel(GHashTable *facts, int line, const char *ptx) {
  note(facts, line, FACT_PARAMETER_SIZE, capture("\\.b8 \\w+_param_1\\[(\\d+)\\]", ptx));
  note(facts, line, FACT_PARAMETER_ALIGNMENT, capture("\\.align (\\d+) \\.b8 \\w+_param_1\\[", ptx));
  read_parameter_load(facts, line, ptx);
  read_pointer_loads(facts, line, ptx,
                     "ld\\.volatile\\.global.*\\[(?<base>%\\w+)\\+?(?<first>\\d*)\\];\\s*"
                     "ld\\.volatile\\.global.*\\[\\k<base>\\+(?<second>\\d+)\\];");
}

// The argument follows one char, so its offset is its alignment.
static void read_amdgpu_kernel(GHashTable *facts, int line, const char *code, const char *arguments) {
  g_autofree char *second = capture("\\A(?:[\\s\\S]*?- ){2}([\\s\\S]*?)\\.value_kind: +by_value", arguments);
  if (second) {
    note(facts, line, FACT_PARAMETER_SIZE, capture("\\.size: +(\\d+)", second));
    note(facts, line, FACT_PARAMETER_ALIGNMENT, capture("\\.offset: +(\\d+)", second));
  }
  read_pointer_loads(facts, line, code,
                     "_load_\\w*(?:ubyte|u8) v\\d+, (?<base>v[^\\n]*?)(?: offset:|)(?<first>(?<=:)\\d+|) "
                     "(?:glc|sc0|scope).*\\n"
                     "(?:\\s*(?:s_wait|;).*\\n)*"
                     ".*_load_\\w*(?:ubyte|u8) v\\d+, \\k<base> offset:(?<second>\\d+) (?:glc|sc0|scope)");
}

static void read_kernels(GHashTable *facts, const char *assembly) {
  g_autoptr(GHashTable) kernels = symbols_kernels(assembly);
  GHashTableIter each;
  g_hash_table_iter_init(&each, kernels);
  for (char *symbol, *code; g_hash_table_iter_next(&each, (gpointer *)&symbol, (gpointer *)&code);) {
    int line = (int)capture_number("gpuconform_member_(\\d+)", symbol);
    g_autofree char *arguments = line ? symbols_kernel_arguments(assembly, symbol) : NULL;
    if (arguments)
      read_amdgpu_kernel(facts, line, code, arguments);
    else if (line)
      read_ptx_kernel(facts, line, code);
  }
}

GHashTable *facts_read(const char *assembly, Pass pass) {
  GHashTable *facts = g_hash_table_new_full(NULL, NULL, NULL, g_free);
  read_folded(facts, assembly);
  read_images(facts, assembly, pass);
  if (pass == PASS_HOST)
    read_addresses(facts, assembly);
  else
    read_kernels(facts, assembly);
  return facts;
}
