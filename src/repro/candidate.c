#include "repro/candidate.h"

#include "support/error.h"
#include "support/files.h"
#include "support/text.h"

#include <string.h>

json_t *demand_new(const Target *target, Product product, const Symptom *symptom) {
  return json_pack("{soss?sosbsiso}", "toolchain", toolchain_to_json(target->toolchain), "arch", target->arch,
                   "flags", json_from_words(target->flags), "workarounds", target->workarounds, "product",
                   product, "symptom", symptom_to_json(symptom));
}

static gboolean demand_met(const json_t *demand, const char *text, const char *pch_folder) {
  g_autoptr(Toolchain) toolchain = toolchain_from_json(json_object_get(demand, "toolchain"));
  g_autoptr(GPtrArray) flags = json_to_words(json_object_get(demand, "flags"));
  g_autoptr(Symptom) symptom = symptom_from_json(json_object_get(demand, "symptom"));
  const Target target = {toolchain, (char *)json_text(demand, "arch"), flags,
                         json_flag(demand, "workarounds")};
  Product product = (Product)json_integer_value(json_object_get(demand, "product"));
  g_autoptr(Compile) compile =
      compile_text(&target, &(Request){.text = text, .product = product, .pch_folder = pch_folder});
  return symptom_shown(symptom, compile);
}

gboolean demands_met(const json_t *demands, const char *text, const char *pch_folder) {
  for (size_t i = 0; i < json_array_size(demands); i++)
    if (!demand_met(json_array_get(demands, i), text, pch_folder))
      return FALSE;
  return TRUE;
}

static gboolean brackets_balance(const char *text) {
  int round = 0;
  int curly = 0;
  for (; *text && round >= 0 && curly >= 0; text++) {
    round += (*text == '(') - (*text == ')');
    curly += (*text == '{') - (*text == '}');
  }
  return !round && !curly;
}

void candidates_prepare(const char *folder, const json_t *demands, const char *original,
                        const char *pch_folder) {
  g_autofree char *path = g_build_filename(folder, "demands.json", NULL);
  g_autoptr(json_t) state =
      json_pack("{sOsbss?}", "demands", demands, "balanced", brackets_balance(original), "pch", pch_folder);
  json_write_scratch(path, state);
}

// C-Vise offers the same tokens again in each round, and in other layouts.
static char *answer_path(const char *folder, const char *text) {
  const char *spacing = strchr(text, '#') || strstr(text, "//") ? "[ \\t]+" : "\\s+";
  g_autofree char *squeezed = replace_matches(spacing, text, " ");
  g_autofree char *key = digest(g_strstrip(squeezed), NULL);
  return g_strdup_printf("%s/answer-%s", folder, key);
}

gboolean candidate_passes(const char *folder, const char *text) {
  g_autofree char *state_path = g_build_filename(folder, "demands.json", NULL);
  g_autoptr(json_t) state = json_load_file(state_path, 0, NULL);
  if (!state)
    die("%s cannot be read", state_path);
  // Most candidates have lost a bracket, and need no compiler.
  if (json_flag(state, "balanced") && !brackets_balance(text))
    return FALSE;
  g_autofree char *path = answer_path(folder, text);
  g_autofree char *answer = read_text(path, NULL);
  if (answer)
    return *answer != '\0';
  gboolean passes = demands_met(json_object_get(state, "demands"), text, json_text(state, "pch"));
  write_scratch(path, passes ? "passes" : "");
  g_autofree char *kept = g_strdup_printf("%s/passed-%010zu", folder, G_MAXINT - strlen(text));
  if (passes)
    write_scratch(kept, text);
  return passes;
}

GPtrArray *candidates_passed(const char *folder) {
  GPtrArray *paths = words_new();
  add_matching_paths(paths, folder, "passed-??????????");
  return paths;
}
