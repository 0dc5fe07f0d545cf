#include "repro/rewrites.h"
#include "unit.h"

static void assert_rewritten(Rewrite rewrite, const char *text, guint place, const char *expected) {
  g_autofree char *rewritten = rewrite(text, place);
  g_assert_cmpstr(rewritten, ==, expected);
}

UNIT_TEST("/rewrites/namespaces-go-with-their-qualifiers", namespaces) {
  const char *text = "namespace a::b {int x;}namespace c {b::T y{};}using namespace a::b;std::T z = c::y;";
  assert_rewritten(rewrite_without_namespace, text, 0, "int x;T y{};std::T z = y;");
  assert_rewritten(rewrite_without_namespace, text, 2,
                   "namespace a::b {int x;}b::T y{};using namespace a::b;std::T z = y;");
  assert_rewritten(rewrite_without_namespace, text, 3, NULL);
  assert_rewritten(rewrite_without_namespace, "namespace a { int x;", 0, " int x;");
}

UNIT_TEST("/rewrites/a-parameter-goes-with-its-arguments", parameters) {
  const char *text = "void k(A a,B b);k<T><<<1,2>>>(f(x,y),{3,4});";
  assert_rewritten(rewrite_without_parameter, text, 0, "void k(B b);k<T><<<1,2>>>({3,4});");
  assert_rewritten(rewrite_without_parameter, text, 1, "void k(A a);k<T><<<1,2>>>(f(x,y));");
  assert_rewritten(rewrite_without_parameter, text, 3, "void k(A a,B b);k<T><<<1,2>>>(f(x),{3,4});");
  assert_rewritten(rewrite_without_parameter, text, 4, NULL);
  assert_rewritten(rewrite_without_parameter, "f(a,", 1, "f(a");
}

UNIT_TEST("/rewrites/an-alias-gives-way-to-its-type", aliases) {
  const char *text = "using E = S<int>;typedef long *Ptr;E e;Ptr Ep;";
  assert_rewritten(rewrite_without_alias, text, 0, "typedef long *Ptr;S<int> e;Ptr Ep;");
  assert_rewritten(rewrite_without_alias, text, 1, "using E = S<int>;E e;long * Ep;");
  assert_rewritten(rewrite_without_alias, text, 2, NULL);
}
