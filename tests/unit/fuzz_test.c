#include "../fuzz/parsers.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"
#include "unit.h"

#include <string.h>

enum { MUTANTS_OF_EACH = 200 };

// The harness holds the assertions. Whatever the fuzzer finds is kept among these inputs.
UNIT_TEST("/fuzz/inputs-and-their-mutants", inputs_and_their_mutants) {
  g_autoptr(GPtrArray) paths = words_new();
  add_matching_paths(paths, project_root(), "tests/fuzz/Inputs/*");
  g_assert_cmpuint(paths->len, >, 0);
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (char **path = WORDS(paths); *path; path++) {
    g_autofree char *text = read_data(*path);
    gint32 length = (gint32)strlen(text);
    LLVMFuzzerTestOneInput((const uint8_t *)text, length);
    for (int i = 0; i < MUTANTS_OF_EACH; i++) {
      g_autoptr(GString) mutant = g_string_new(text);
      gint32 start = g_rand_int_range(random, 1, length);
      g_string_erase(mutant, start, g_rand_int_range(random, 0, MIN(length - start, 12)));
      g_string_insert_c(mutant, start, text[g_rand_int_range(random, 0, length)]);
      LLVMFuzzerTestOneInput((const uint8_t *)mutant->str, mutant->len);
    }
  }
}
