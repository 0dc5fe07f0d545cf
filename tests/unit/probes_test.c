#include "steps/probes.h"
#include "unit.h"

UNIT_TEST("/probes/are-found-outside-comments", found_outside_comments) {
  const Case subject = {.first_line = 10,
                        .text = "// OBSERVE(1)\nbool b = OBSERVE (2);\nOBSERVE_BYTES(int, 3)\n"
                                "int MY_OBSERVE(int);\nOBSERVE_MEMBER(T, m) // OBSERVE(4)\n"};
  g_autoptr(GArray) probes = probes_of(&subject);
  const Probe expected[] = {{PROBE_VALUE, 11}, {PROBE_BYTES, 12}, {PROBE_MEMBER, 14}};
  g_assert_cmpmem(probes->data, probes->len * sizeof(Probe), expected, sizeof expected);
}

UNIT_TEST("/probes/a-value-must-be-single", value_must_be_single) {
  g_autoptr(GHashTable) facts = facts_read("_Z14gpuconform_sawILi7EJLxn12EEEbv:\n"
                                           "_Z14gpuconform_sawILi8EJLx1EEEbv:\n"
                                           "_Z14gpuconform_sawILi8EJLx2EEEbv:\n"
                                           "_Z14gpuconform_sawILi8EJLx3EEEbv:\n",
                                           PASS_HOST);
  g_assert_cmpstr(facts_find(facts, 7, FACT_VALUE), ==, "-12");
  g_assert_null(facts_find(facts, 8, FACT_VALUE));
  g_assert_null(facts_find(facts, 9, FACT_VALUE));
}

UNIT_TEST("/probes/host-layout-comes-from-addresses", host_layout) {
  g_autoptr(GHashTable) facts = facts_read("\t.quad\t_ZN1a19gpuconform_object_5E+24\n"
                                           "\t.quad\t_ZN1a19gpuconform_object_5E+8\n"
                                           "\t.quad\t_ZN1a19gpuconform_object_5E\n",
                                           PASS_HOST);
  g_assert_cmpstr(facts_find(facts, 5, FACT_HOST_SIZE), ==, "24");
  g_assert_cmpstr(facts_find(facts, 5, FACT_HOST_ALIGNMENT), ==, "8");
  g_assert_cmpstr(facts_find(facts, 5, FACT_HOST_OFFSET), ==, "0");
}

static GHashTable *facts_of_ptx(const char *body) {
  g_autofree char *ptx = g_strconcat(".visible .entry gpuconform_member_5c(\n"
                                     "\t.param .align 8 .b8 gpuconform_member_5c_param_1[40]\n)\n{\n",
                                     body, "}\n", NULL);
  return facts_read(ptx, PASS_DEVICE);
}

UNIT_TEST("/probes/ptx-load-counts-its-lane", ptx_load_counts_its_lane) {
  g_autoptr(GHashTable) facts =
      facts_of_ptx("\tld.param.v2.u16 \t{%rs1, %rs2}, [gpuconform_member_5c_param_1+32];\n"
                   "\tst.global.u8 \t[%rd2], %rs2;\n"
                   "\tld.volatile.global.u8 \t%rs3, [%rd4+34];\n"
                   "\tld.volatile.global.u8 \t%rs4, [%rd4+74];\n");
  g_assert_cmpstr(facts_find(facts, 5, FACT_PARAMETER_SIZE), ==, "40");
  g_assert_cmpstr(facts_find(facts, 5, FACT_PARAMETER_ALIGNMENT), ==, "8");
  g_assert_cmpstr(facts_find(facts, 5, FACT_PARAMETER_LOAD), ==, "34");
  g_assert_cmpstr(facts_find(facts, 5, FACT_POINTER_LOAD), ==, "34");
  g_assert_cmpstr(facts_find(facts, 5, FACT_STRIDE), ==, "40");
}

UNIT_TEST("/probes/computed-offsets-are-not-guessed", computed_offsets) {
  g_autoptr(GHashTable) facts = facts_of_ptx("\tld.param.u32 \t%r1, [gpuconform_member_5c_param_1+32];\n"
                                             "\tshr.u32 \t%r2, %r1, 8;\n"
                                             "\tst.global.u8 \t[%rd2], %r2;\n"
                                             "\tld.volatile.global.u8 \t%rs3, [%rd4+33];\n"
                                             "\tld.volatile.global.u8 \t%rs4, [%rd5+33];\n");
  g_assert_null(facts_find(facts, 5, FACT_PARAMETER_LOAD));
  g_assert_null(facts_find(facts, 5, FACT_STRIDE));
}

UNIT_TEST("/probes/amdgpu-kernel", amdgpu_kernel) {
  g_autoptr(GHashTable) facts =
      facts_read("\ngpuconform_member_5c: ; @gpuconform_member_5c\n"
                 "\tflat_load_ubyte v2, v[0:1] glc\n\ts_waitcnt vmcnt(0)\n"
                 "\tflat_load_d16_u8 v0, v[0:1] offset:24 glc dlc\n"
                 "\t.amdhsa_kernel gpuconform_member_5c\n"
                 "    .args:\n"
                 "      - .offset: 0\n        .size: 1\n        .value_kind: by_value\n"
                 "      - .offset: 8\n        .size: 24\n        .value_kind: by_value\n"
                 "    .symbol: gpuconform_member_5c.kd\n",
                 PASS_DEVICE);
  g_assert_cmpstr(facts_find(facts, 5, FACT_PARAMETER_SIZE), ==, "24");
  g_assert_cmpstr(facts_find(facts, 5, FACT_PARAMETER_ALIGNMENT), ==, "8");
  g_assert_cmpstr(facts_find(facts, 5, FACT_POINTER_LOAD), ==, "0");
  g_assert_cmpstr(facts_find(facts, 5, FACT_STRIDE), ==, "24");
}
