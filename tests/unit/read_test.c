#include "read/outcome.h"
#include "support/text.h"
#include "unit.h"

// The outcome, then for each error its classes and the lines that it points at.
static void assert_read(const char *tables, int exit_status, const char *output, const char *expected) {
  Reading reading =
      reading_of(&(Process){.code = exit_status, .output = (char *)output}, "/t/a b.cu", tables, TRUE);
  g_autoptr(GString) seen = g_string_new(reading.outcome ? outcome_name(reading.outcome) : "none");
  for (guint i = 0; i < reading.diagnostics->len; i++) {
    const Diagnostic *diagnostic = reading.diagnostics->pdata[i];
    g_autofree char *classes = words_join(diagnostic->classes, ",");
    if (diagnostic->is_error)
      g_string_append_printf(seen, " %s", classes);
    for (guint j = 0; diagnostic->is_error && j < diagnostic->lines->len; j++)
      g_string_append_printf(seen, "@%d", g_array_index(diagnostic->lines, int, j));
  }
  reading_clear(&reading);
  g_assert_cmpstr(seen->str, ==, expected);
}

#define NO_MATCH "/t/a b.cu:5:3: error: no matching function for call to 'f'\n"
#define FOR_SIDE                                                                                             \
  "/t/a b.cu:1:6: note: candidate function not viable: call to __host__ function from __global__ function\n"

UNIT_TEST("/read/wrong-side-only-if-nothing-else-is-wrong", wrong_side_only_if_nothing_else_is_wrong) {
  assert_read("clang", 1, NO_MATCH FOR_SIDE, "reject wrong-side@5");
  assert_read("clang", 1,
              NO_MATCH FOR_SIDE
              "/i/m.h:2:6: note: candidate function not viable: requires 2 arguments, but 1 was provided\n",
              "reject wrong-side@5");
  assert_read("clang", 1,
              NO_MATCH FOR_SIDE "/i/m.h:2:6: note: candidate function not viable: no known conversion from "
                                "'B' to 'float' for 1st argument\n",
              "reject no-match@5");
}

UNIT_TEST("/read/a-built-in-may-be-a-macro", a_built_in_may_be_a_macro) {
#define BAD_OPERANDS "/t/a b.cu:5:3: error: invalid operands to binary expression ('Object' and 'float')\n"
  assert_read("clang", 1, BAD_OPERANDS "cl_kernel.h:9:1: note: expanded from macro 'half_divide'\n",
              "reject no-match,operands@5");
  assert_read("clang", 1, BAD_OPERANDS "cl_kernel.h:9:1: note: expanded from macro 'MINE'\n",
              "reject operands@5");
}

UNIT_TEST("/read/only-chains-point-at-lines", only_chains_point_at_lines) {
  assert_read(
      "clang", 1,
      "/i/m.h:9:1: error: no matching function for call to 'g'\n"
      "/t/a b.cu:7:1: note: in instantiation of function template specialization 'h<int>' requested here\n"
      "/t/a b.cu:2:1: note: expanded from macro 'CALL'\n"
      "/t/a b.cu:3:1: note: candidate function not viable: requires 0 arguments, but 1 was provided\n"
      "/t/a b.cu:4:1: note: expanded from macro 'DECLARE'\n"
      "/t/a b.cu:6:1: note: 'g' declared here\n",
      "reject no-match@7@2");
  assert_read("nvcc", 2,
              "/i/m.h(9): error: identifier \"x\" is undefined\n"
              "          detected during:\n"
              "            instantiation of \"void f(T) [with T=int]\" at line 12\n"
              "            instantiation of \"void g(T) [with T=int]\" at line 4 of /t/a b.cu\n",
              "reject undeclared@4");
}

UNIT_TEST("/read/echoed-source-is-not-a-diagnostic", echoed_source_is_not_a_diagnostic) {
  assert_read("nvcc", 0,
              "/t/a b.cu(3): warning #177-D: variable \"x\" was declared but never referenced\n"
              "  int x; // expect-error: no-match, error: nothing\n      ^\n",
              "accept");
  assert_read("gcc", 0, "/t/a b.cu:3:1: warning: unused\nerror: ;\n^\n", "accept");
}

UNIT_TEST("/read/a-failed-ptxas-is-no-crash", a_failed_ptxas_is_no_crash) {
  assert_read("clang", 255,
              "ptxas fatal   : Unresolved extern function '_Z1fv'\n"
              "clang: error: ptxas command failed with exit code 255 (use -v to see invocation)\n"
              "PLEASE submit a bug report to https://example.org and include the crash backtrace\n"
              "clang: note: diagnostic msg: Error generating preprocessed source(s).\n",
              "reject unresolved");
}

UNIT_TEST("/read/trouble-is-never-a-rejection", trouble_is_never_a_rejection) {
  assert_read("clang", 1, "", "crash");
  assert_read("clang", 1, "clang: error: ptxas command failed with exit code 1\n", "crash");
  assert_read("clang", 1, NO_MATCH "Stack dump:\n", "crash no-match@5 crash");
  assert_read("clang", 139, NO_MATCH, "crash no-match@5");
  assert_read("clang", 0, NO_MATCH, "crash no-match@5");
  assert_read("gcc", 1, "/t/a b.cu:2:1: internal compiler error: in fold\n", "crash crash@2");
  assert_read("nvcc", 11, "nvcc error   : 'cicc' died due to signal 11 (Invalid memory reference)\n",
              "crash crash");
  assert_read("clang", 1, "clang: error: unknown argument: '-fnope'\n", "none environment,refused-flag");
  assert_read("clang", 1,
              "fatal error: error in backend: IO failure on output stream: No space left on device\n",
              "none crash,environment");
}

UNIT_TEST("/read/the-source-cannot-pose-as-trouble", the_source_cannot_pose_as_trouble) {
  assert_read("clang", 1, "/t/a b.cu:2:1: error: static assertion failed: No space left on device\n",
              "reject static-assert@2");
  assert_read("clang", 1,
              "/t/a b.cu:2:1: error: static assertion failed: call is ambiguous, incomplete type\n",
              "reject static-assert@2");
  assert_read("clang", 1, "/t/a b.cu:2:1: error: something never seen\n", "reject unclassified@2");
}
