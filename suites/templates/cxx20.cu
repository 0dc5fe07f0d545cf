// C++20 features in device code.
// RUN: %check --batch %s -- -std=c++20
// dialects: cuda, hip

#include "../Inputs/is_same.h"

// case: aggregate-deduction
// rule: tmpl.ctad-aggregate-and-alias
namespace aggregate_deduction {
template <class A, class B> struct Pair { A a; B b; };
__global__ void kernel() { Pair p{1, 2.f}; static_assert(__is_same(decltype(p), Pair<int, float>)); }
}

// case: alias-deduction
// rule: tmpl.ctad-aggregate-and-alias
namespace alias_deduction {
template <class A, class B> struct Pair { __device__ Pair(A, B) {} };
template <class B> using Keyed = Pair<int, B>;
__global__ void kernel() { Keyed p(1, 2.f); static_assert(__is_same(decltype(p), Pair<int, float>)); }
}

// case: abbreviated-device-function
// rule: tmpl.abbreviated-templates
namespace abbreviated_device_function {
template <class T> concept Small = sizeof(T) <= 4;
__device__ char f(Small auto);
__device__ long f(auto);
__global__ void kernel() { static_assert(__is_same(decltype(f(1)), char) && __is_same(decltype(f(1.0)), long)); }
}

// case: abbreviated-kernel
// rule: tmpl.abbreviated-templates
// needs: host-code
namespace abbreviated_kernel {
template <class T> concept Small = sizeof(T) <= 4;
__global__ void kernel(Small auto n) { static_assert(__is_same(decltype(n), short)); }
void host(short n) { kernel<<<1, 1>>>(n); }
}

// case: abbreviated-unsatisfied
// rule: tmpl.abbreviated-templates
namespace abbreviated_unsatisfied {
template <class T> concept Small = sizeof(T) <= 4;
__device__ void f(Small auto) {}
__global__ void kernel() { f(1.0); } // expect-error: constraint
}

// case: constrained-copy-constructor
// rule: tmpl.constrained-special-members
namespace constrained_copy_constructor {
template <class T> struct Box {
  Box(const Box &) requires(sizeof(T) == 1) = default;
  __device__ Box(const Box &) noexcept(false) {}
};
__global__ void kernel(Box<char> *a, Box<int> *b) { static_assert(noexcept(Box<char>(*a)) && !noexcept(Box<int>(*b))); }
}

// case: constrained-copy-constructor-for-both-sides
// rule: tmpl.constrained-special-members
namespace constrained_copy_constructor_for_both_sides {
template <class T> struct Box {
  Box(const Box &) requires(sizeof(T) == 1) = default;
  __host__ __device__ Box(const Box &) noexcept(false) {}
};
__global__ void kernel(Box<char> *a, Box<int> *b) { static_assert(noexcept(Box<char>(*a)) && !noexcept(Box<int>(*b))); }
}

// case: constrained-destructor
// rule: tmpl.constrained-special-members
namespace constrained_destructor {
template <class T> struct Box {
  ~Box() requires(sizeof(T) == 1) = default;
  __device__ ~Box() noexcept(false) {}
};
__global__ void kernel() { Box<char> a; Box<int> b; static_assert(noexcept(Box<char>()) && !noexcept(Box<int>())); }
}

// case: class-argument-on-device-function
// rule: tmpl.class-type-arguments
namespace class_argument_on_device_function {
struct Tile { int rows, columns; };
template <Tile T> __device__ constexpr int cells() { return T.rows * T.columns; }
__global__ void kernel() { static_assert(cells<Tile{2, 3}>() == 6); }
}

// case: class-argument-on-kernel
// rule: tmpl.class-type-arguments
// needs: host-code
namespace class_argument_on_kernel {
struct Tile { int rows, columns; };
template <Tile T> __global__ void kernel(int *out) { static_assert(T.columns == 3); *out = T.rows; }
void host(int *out) { kernel<Tile{2, 3}><<<1, 1>>>(out); }
}

// case: class-argument-indexed-at-run-time
// rule: tmpl.class-type-arguments
namespace class_argument_indexed_at_run_time {
struct Table { int values[3]; };
template <Table T> __device__ int lookup(int i) { return T.values[i]; }
__global__ void kernel(int *io) { *io = lookup<Table{{2, 3, 5}}>(*io); }
}

// case: floating-argument
// rule: tmpl.cxx20-features
namespace floating_argument {
template <float Scale> __device__ constexpr float scaled(float x) { return Scale * x; }
__global__ void kernel() { static_assert(scaled<0.5f>(4) == 2); }
}

// case: lambda-template-head
// rule: tmpl.lambda-template-head
namespace lambda_template_head {
__global__ void kernel(short *p) {
  auto pointee = []<class T>(T *) { return T{}; };
  static_assert(__is_same(decltype(pointee(p)), short));
  *p = pointee(p);
}
}

// case: lambda-explicit-arguments
// rule: tmpl.lambda-template-head
namespace lambda_explicit_arguments {
__global__ void kernel(int *out) {
  auto sum = []<int... Ns>() { return (Ns + ...); };
  static_assert(sum.operator()<1, 2>() == 3);
  *out = sum.operator()<3, 4>();
}
}

// case: lambda-in-decltype
// rule: tmpl.lambda-unevaluated
namespace lambda_in_decltype {
__global__ void kernel(int *io) { decltype([](int n) { return n + 1; }) next; *io = next(*io); }
}

// case: lambda-types-differ
// rule: tmpl.lambda-unevaluated
namespace lambda_types_differ {
__global__ void kernel() { static_assert(!__is_same(decltype([] {}), decltype([] {}))); }
}

// case: explicit-false
// rule: tmpl.conditional-explicit
namespace explicit_false {
template <class T> struct Box { __device__ explicit(sizeof(T) > 4) Box(T) {} };
__global__ void kernel() { Box<int> a = 1; Box<double> b(1.0); }
}

// case: explicit-true
// rule: tmpl.conditional-explicit
namespace explicit_true {
template <class T> struct Box { __device__ explicit(sizeof(T) > 4) Box(T) {} };
__global__ void kernel() { Box<double> b = 1.0; } // expect-error: conversion
}

// case: constinit-device-variable
// rule: tmpl.constinit
namespace constinit_device_variable {
__device__ constexpr int start() { return 7; }
constinit __device__ int counter = start();
__global__ void kernel() { ++counter; }
}

// case: constinit-static-local
// rule: tmpl.constinit
namespace constinit_static_local {
__global__ void kernel(int *out) { static constinit int counter = 7; *out = ++counter; }
}

// case: consteval-unannotated-in-kernel
// rule: tmpl.consteval-host-from-device
// needs: host-code
namespace consteval_unannotated_in_kernel {
consteval int square(int n) { return n * n; }
__global__ void kernel(int *out) { static_assert(square(3) == 9); *out = square(4); }
}

// case: consteval-host-in-kernel
// rule: tmpl.consteval-host-from-device
// needs: host-code
namespace consteval_host_in_kernel {
__host__ consteval int square(int n) { return n * n; }
__global__ void kernel(int *out) { *out = square(4); }
}

// case: consteval-device-in-host
// rule: tmpl.consteval-device-from-host
// needs: host-code
namespace consteval_device_in_host {
__device__ consteval int square(int n) { return n * n; }
int host() { return square(4); }
}

// case: consteval-constructor-in-kernel
// rule: tmpl.consteval-host-from-device
// needs: host-code
namespace consteval_constructor_in_kernel {
struct Checked { int n; consteval Checked(int n) : n(n) {} };
__global__ void kernel(int *out) { *out = Checked(4).n; }
}

// case: consteval-run-time-argument
// rule: tmpl.consteval-host-from-device
// needs: host-code
namespace consteval_run_time_argument {
consteval int square(int n) { return n * n; }
__global__ void kernel(int *io) { *io = square(*io); } // expect-error: not-constant
}

// case: designated-initializers
// rule: tmpl.cxx20-features
namespace designated_initializers {
struct Tile { int rows = 1, columns = 1; };
__global__ void kernel() { constexpr Tile t{.columns = 3}; static_assert(t.rows == 1 && t.columns == 3); }
}

// case: parenthesized-aggregate
// rule: tmpl.cxx20-features
namespace parenthesized_aggregate {
struct Tile { int rows, columns; };
__global__ void kernel() { constexpr Tile t(2, 3); static_assert(t.columns == 3); }
}

// case: constexpr-virtual
// rule: tmpl.cxx20-features
namespace constexpr_virtual {
struct Base { __device__ constexpr virtual int f() const { return 1; } };
struct S : Base { __device__ constexpr int f() const override { return 2; } };
__device__ constexpr int ask(const Base &base) { return base.f(); }
__global__ void kernel() { static_assert(ask(S{}) == 2); }
}

// case: constexpr-destructor
// rule: tmpl.cxx20-features
namespace constexpr_destructor {
struct Counted { int *n; __device__ constexpr ~Counted() { ++*n; } };
__device__ constexpr int count() { int n = 0; { Counted c{&n}; } return n; }
__global__ void kernel() { static_assert(count() == 1); }
}

// case: constexpr-allocation
// rule: tmpl.cxx20-features
namespace constexpr_allocation {
__device__ constexpr int through_heap(int n) { int *p = new int(n); n = *p; delete p; return n; }
__global__ void kernel() { static_assert(through_heap(3) == 3); }
}

// case: pack-init-capture
// rule: tmpl.cxx20-features
namespace pack_init_capture {
template <class... Ts> __device__ constexpr int sum(Ts... ts) { return [... copies = ts] { return (copies + ...); }(); }
__global__ void kernel(int *io) { static_assert(sum(1, 2) == 3); *io = sum(io[0], io[1]); }
}

// case: using-enum
// rule: tmpl.cxx20-features
namespace using_enum {
enum class Axis { x, y };
__global__ void kernel() { using enum Axis; static_assert(y == Axis::y); }
}
