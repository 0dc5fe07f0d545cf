#include "steps/symbols.h"
#include "unit.h"

UNIT_TEST("/symbols/bytes", bytes_of_symbols) {
  const struct {
    const char *assembly, *bytes;
  } rows[] = {
      {".global .align 4 .b8 v[4] = {1, 255};\n", "01ff0000"},
      {".global .align 4 .b8 v[2];\n", "0000"},
      {"\t.size\tv, 7\nv:\n\t.byte\t-1\n\t.value\t258\n\t.long\t0x3f800000 # float 1\n\t.byte\t9\n",
       "ff02010000803f"},
      {"\nv:\n\t.asciz\t\"a\\000\\\"\\n\"\n\t.zero\t2,255\n\t.ascii\t\"#\"\n\t.size\tv, 8\n",
       "6100220a00ffff23"},
      {"\nv:\n\t.quad\tother+8\n\t.size\tv, 8\n", NULL},
      {"\nv:\n\t.byte\t1\n\t.size\tv, 8\n", NULL},
      {".global .align 8 .u64 v[1] = {generic(other)};\n", NULL},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autofree char *bytes = symbols_bytes(rows[i].assembly, "v");
    g_assert_cmpstr(bytes, ==, rows[i].bytes);
  }
}
