// Templates and C++17 features in device code.
// RUN: %check --batch %s -- -std=c++17
// dialects: cuda, hip

#include "../Inputs/is_same.h"

// case: compile-time-if
// rule: tmpl.if-constexpr-and-folds
namespace compile_time_if {
template <class T> __device__ auto widen(T t) { if constexpr (sizeof(T) < 4) return int(t); else return double(t); }
__global__ void kernel() { static_assert(__is_same(decltype(widen('a')), int) && __is_same(decltype(widen(1.f)), double)); }
}

// case: discarded-branch-is-not-instantiated
// rule: tmpl.if-constexpr-and-folds
namespace discarded_branch_is_not_instantiated {
template <class T> __device__ int size(T t) { if constexpr (__is_class(T)) return t.size(); else return 1; }
__global__ void kernel(int *out) { *out = size(2); }
}

// case: discarded-host-call
// rule: tmpl.if-constexpr-and-folds
// needs: host-code
namespace discarded_host_call {
void trace(int);
template <class T> __device__ void f(T t) { if constexpr (sizeof(T) == 1) trace(t); }
__global__ void kernel() { f(1); }
}

// case: kept-host-call
// rule: exec.device-calls-host
// needs: host-code
namespace kept_host_call {
void trace(int);
template <class T> __device__ void f(T t) { if constexpr (sizeof(T) == 4) trace(t); } // expect-error: wrong-side
__global__ void kernel() { f(1); }
}

// case: folds-associate
// rule: tmpl.if-constexpr-and-folds
namespace folds_associate {
template <class... Ts> __device__ constexpr int left(Ts... ts) { return (... - ts); }
template <class... Ts> __device__ constexpr int right(Ts... ts) { return (ts - ...); }
__global__ void kernel() { static_assert(left(9, 4, 2) == 3 && right(9, 4, 2) == 7); }
}

// case: fold-over-device-operator
// rule: tmpl.if-constexpr-and-folds
namespace fold_over_device_operator {
struct Sum { int n; };
__device__ constexpr Sum operator+(Sum a, Sum b) { return {a.n + b.n}; }
template <class... Ts> __device__ constexpr Sum total(Ts... ts) { return (Sum{0} + ... + ts); }
__global__ void kernel() { static_assert(total(Sum{1}, Sum{2}).n == 3); }
}

// case: auto-parameter
// rule: tmpl.cxx17-features
namespace auto_parameter {
template <auto V> __global__ void kernel() { static_assert(__is_same(decltype(V), char) && V == 'a'); }
template __global__ void kernel<'a'>();
}

// case: device-function-as-argument
// rule: tmpl.cxx17-features
namespace device_function_as_argument {
__device__ int next(int n) { return n + 1; }
template <int (*F)(int)> __device__ int apply(int n) { return F(n); }
__global__ void kernel(int *io) { *io = apply<next>(*io); }
}

// case: device-function-as-kernel-argument
// rule: tmpl.function-as-kernel-argument
// needs: host-code
namespace device_function_as_kernel_argument {
__device__ int next(int n) { return n + 1; }
template <int (*F)(int)> __global__ void kernel(int *io) { *io = F(*io); }
void host(int *io) { kernel<next><<<1, 1>>>(io); }
}

// case: host-function-as-kernel-argument
// rule: exec.kernel-calls-host
// needs: host-code
namespace host_function_as_kernel_argument {
int next(int n) { return n + 1; }
template <int (*F)(int)> __global__ void kernel(int *io) { *io = F(*io); } // expect-error: wrong-side
void host(int *io) { kernel<next><<<1, 1>>>(io); }
}

// case: structured-binding
// rule: tmpl.cxx17-features
namespace structured_binding {
struct Pair { int first; float second; };
__global__ void kernel(Pair p, float *out) { auto [n, x] = p; static_assert(__is_same(decltype(x), float)); *out = n * x; }
}

// case: guaranteed-elision
// rule: tmpl.cxx17-features
namespace guaranteed_elision {
struct Pinned { int n; __device__ Pinned(int n) : n(n) {} Pinned(Pinned &&) = delete; };
__device__ Pinned make(int n) { return Pinned(n); }
__global__ void kernel(int *io) { Pinned p = make(*io); *io = p.n; }
}

// case: elided-host-copy
// rule: tmpl.cxx17-features
// needs: host-code
namespace elided_host_copy {
struct S { __device__ S(int) {} S(const S &); };
__global__ void kernel() { S s = S(1); }
}

// case: noexcept-in-type
// rule: tmpl.cxx17-features
namespace noexcept_in_type {
__device__ void f() noexcept {}
__global__ void kernel() { static_assert(__is_same(decltype(&f), void (*)() noexcept)); }
}

// case: using-pack
// rule: tmpl.cxx17-features
namespace using_pack {
struct A { __device__ char operator()(int); };
struct B { __device__ long operator()(float); };
template <class... Ts> struct All : Ts... { using Ts::operator()...; };
__global__ void kernel(All<A, B> f) { static_assert(__is_same(decltype(f(1)), char) && __is_same(decltype(f(1.f)), long)); }
}

// case: partial-specialization-changes-side
// rule: tmpl.specialization-target
// needs: host-code
namespace partial_specialization_changes_side {
template <class T> struct Op { static char run(); };
template <class T> struct Op<T *> { __device__ static int run() { return 1; } };
__global__ void kernel(int *out) { *out = Op<int *>::run(); }
}

// case: primary-template-keeps-side
// rule: tmpl.specialization-target
// needs: host-code
namespace primary_template_keeps_side {
template <class T> struct Op { static char run(); };
template <class T> struct Op<T *> { __device__ static int run() { return 1; } };
__global__ void kernel(int *out) { *out = Op<int>::run(); } // expect-error: wrong-side
}

// case: kernel-specialization
// rule: tmpl.specialization-target
namespace kernel_specialization {
template <class T> __global__ void kernel(T *) { static_assert(sizeof(T) == 0); }
template <> __global__ void kernel(int *out) { *out = 1; }
}

// case: specialization-omits-target
// rule: tmpl.specialization-omits-target
// needs: host-code
// expect-any
namespace specialization_omits_target {
template <class T> __device__ int f(T) { return 1; }
template <> int f(int) { return 2; }
__global__ void kernel(int *out) { *out = f(1); }
}

// case: instantiation-omits-target
// rule: tmpl.specialization-omits-target
// needs: host-code
// expect-any
namespace instantiation_omits_target {
template <class T> __device__ int f(T) { return 1; }
template int f(int);
}

// case: instantiation-called
// rule: tmpl.cxx17-features
namespace instantiation_called {
template <class T> __device__ void f(T) {}
template __device__ void f(int);
__global__ void kernel() { f(1); }
}

// case: instantiation-not-called
// rule: tmpl.cxx17-features
namespace instantiation_not_called {
template <class T> __device__ void f(T) {}
template __device__ void f(int);
}
