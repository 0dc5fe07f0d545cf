// Which half of a host/device pair a caller gets, where the generated matrix does not reach.
// The return type or the value names the winner. nvcc has no such pairs: see declarations.cu.
// RUN: %check --batch %s -- -std=c++17
// dialects: cuda, hip
// needs: clang, host-code

struct Host {};
struct Device {};
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
using ThisPass = Device;
#else
using ThisPass = Host;
#endif

// case: host-picks-host
// rule: ovl.host-picks-h
namespace host_picks_host {
__host__ Host f();
__device__ Device f();
void caller() { static_assert(__is_same(decltype(f()), Host)); }
}

// case: device-picks-device
// rule: ovl.device-picks-d
namespace device_picks_device {
__host__ Host f();
__device__ Device f();
__device__ void caller() { static_assert(__is_same(decltype(f()), Device)); }
}

// case: kernel-picks-device
// rule: ovl.device-picks-d
namespace kernel_picks_device {
__host__ Host f();
__device__ Device f();
__global__ void caller() { static_assert(__is_same(decltype(f()), Device)); }
}

// case: kernel-does-not-pick-host
// rule: ovl.device-picks-d
namespace kernel_does_not_pick_host {
__host__ Host f();
__device__ Device f();
__global__ void caller() { static_assert(__is_same(decltype(f()), Host)); } // expect-error: static-assert
}

// case: dependent-call-in-kernel
// rule: ovl.device-picks-d
namespace dependent_call_in_kernel {
__host__ Host f(int);
__device__ Device f(int);
template <class T> __global__ void kernel(T t) { static_assert(__is_same(decltype(f(t)), Device)); }
void host() { kernel<<<1, 1>>>(1); }
}

// case: dependent-call-in-host-template
// rule: ovl.host-picks-h
namespace dependent_call_in_host_template {
__host__ Host f(int);
__device__ Device f(int);
template <class T> void caller(T t) { static_assert(__is_same(decltype(f(t)), Host)); }
void host() { caller(1); }
}

// case: device-half-declared-after-template
// rule: ovl.device-picks-d
namespace device_half_declared_after_template {
struct Key {};
__host__ Host f(Key);
template <class T> __device__ void caller(T t) { static_assert(__is_same(decltype(f(t)), Device)); }
__device__ Device f(Key);
__global__ void kernel() { caller(Key{}); }
}

// case: halves-in-two-namespaces
// rule: ovl.device-picks-d
namespace halves_in_two_namespaces {
namespace cpu { __host__ Host f(); }
namespace gpu { __device__ Device f(); }
using namespace cpu;
using namespace gpu;
__global__ void kernel() { static_assert(__is_same(decltype(f()), Device)); }
void host() { static_assert(__is_same(decltype(f()), Host)); }
}

// case: using-declaration-brings-both
// rule: ovl.device-picks-d
namespace using_declaration_brings_both {
namespace library {
__host__ Host f();
__device__ Device f();
}
using library::f;
__global__ void kernel() { static_assert(__is_same(decltype(f()), Device)); }
void host() { static_assert(__is_same(decltype(f()), Host)); }
}

// case: using-declaration-beside-other-half
// rule: ovl.h-and-d-same-signature
namespace using_declaration_beside_other_half {
namespace library { __host__ Host f(); }
using library::f;
__device__ Device f();
__global__ void kernel() { static_assert(__is_same(decltype(f()), Device)); }
void host() { static_assert(__is_same(decltype(f()), Host)); }
}

// case: base-half-joins-derived-half
// rule: ovl.member-by-side
namespace base_half_joins_derived_half {
struct Base { __host__ Host f(); };
struct S : Base { using Base::f; __device__ Device f(); };
__global__ void kernel(S s) { static_assert(__is_same(decltype(s.f()), Device)); }
void host(S s) { static_assert(__is_same(decltype(s.f()), Host)); }
}

// case: derived-half-hides-base-half
// rule: ovl.member-by-side
namespace derived_half_hides_base_half {
struct Base { __host__ void f(); };
struct S : Base { __device__ void f() {} };
void host(S s) { s.f(); } // expect-error: wrong-side
}

// case: halves-defined-out-of-line
// rule: ovl.member-by-side
namespace halves_defined_out_of_line {
struct S { __host__ Host f(); __device__ Device f(); };
__host__ Host S::f() { return {}; }
__device__ Device S::f() { return {}; }
__global__ void kernel(S s, Device *out) { *out = s.f(); }
Host host(S s) { return s.f(); }
}

// case: copy-constructor-halves
// rule: ovl.constructor-by-side
namespace copy_constructor_halves {
struct S { __host__ S(const S &) noexcept(false); __device__ S(const S &) noexcept; };
__global__ void kernel(S *s) { static_assert(noexcept(S(*s))); }
void host(S *s) { static_assert(!noexcept(S(*s))); }
}

// case: other-half-deleted
// rule: ovl.device-picks-d
namespace other_half_deleted {
__host__ void f() = delete;
__device__ void f() {}
__global__ void kernel() { f(); }
}

// case: own-half-deleted
// rule: ovl.host-picks-h
namespace own_half_deleted {
__host__ void f() = delete;
__device__ void f() {}
void host() { f(); } // expect-error: deleted
}

// case: default-arguments-by-half
// rule: ovl.device-picks-d
namespace default_arguments_by_half {
__host__ constexpr int f(int n = 1) { return n; }
__device__ constexpr int f(int n = 2) { return n; }
__global__ void kernel() { static_assert(f() == 2); }
void host() { static_assert(f() == 1); }
}

// case: lambda-in-kernel-follows-pass
// rule: implicit.lambda-is-hd
namespace lambda_in_kernel_follows_pass {
__host__ Host f();
__device__ Device f();
__global__ void kernel() { [] { static_assert(__is_same(decltype(f()), ThisPass)); }(); }
}

// case: lambda-in-host-follows-pass
// rule: implicit.lambda-is-hd
namespace lambda_in_host_follows_pass {
__host__ Host f();
__device__ Device f();
void host() { [] { static_assert(__is_same(decltype(f()), ThisPass)); }(); }
}

// case: device-lambda-in-host-picks-device
// rule: implicit.lambda-explicit-target
namespace device_lambda_in_host_picks_device {
__host__ Host f();
__device__ Device f();
void host() { (void)[] __device__ { static_assert(__is_same(decltype(f()), Device)); }; }
}

// case: constexpr-function-follows-pass
// rule: implicit.constexpr-is-hd
namespace constexpr_function_follows_pass {
__host__ Host f();
__device__ Device f();
constexpr void caller() { static_assert(__is_same(decltype(f()), ThisPass)); }
}

// case: host-variable-initializer
// rule: ovl.context-outside-bodies
namespace host_variable_initializer {
__host__ constexpr int f() { return 1; }
__device__ constexpr int f() { return 2; }
const int n = f();
static_assert(n == 1);
}

// case: device-variable-initializer
// rule: ovl.context-outside-bodies
namespace device_variable_initializer {
__host__ constexpr int f() { return 1; }
__device__ constexpr int f() { return 2; }
__device__ const int n = f();
static_assert(n == 2);
}

// case: device-return-type
// rule: ovl.context-outside-bodies
// https://github.com/llvm/llvm-project/pull/103031
namespace device_return_type {
__host__ constexpr int width() { return 1; }
__device__ constexpr int width() { return 32; }
template <int N> struct Pack { char bytes[N]; };
__device__ Pack<width()> load();
__global__ void check() { static_assert(sizeof(load()) == 32); }
}

// case: device-trailing-return-type
// rule: ovl.context-outside-bodies
namespace device_trailing_return_type {
__host__ Host f();
__device__ Device f();
__device__ auto load() -> decltype(f());
__global__ void check() { static_assert(__is_same(decltype(load()), Device)); }
}

// case: device-parameter-type
// rule: ovl.context-outside-bodies
namespace device_parameter_type {
__host__ Host f();
__device__ Device f();
__device__ void store(decltype(f()) value) { static_assert(__is_same(decltype(value), Device)); }
}

// case: device-noexcept-specifier
// rule: ovl.context-outside-bodies
namespace device_noexcept_specifier {
__host__ void f();
__device__ void f() noexcept;
__device__ void load() noexcept(noexcept(f()));
__global__ void check() { static_assert(noexcept(load())); }
}

// case: device-default-argument
// rule: ovl.context-outside-bodies
namespace device_default_argument {
__host__ constexpr int width() { return 1; }
__device__ constexpr int width() { return 32; }
__device__ constexpr int load(int n = width()) { return n; }
__global__ void check() { static_assert(load() == 32); }
}

// case: host-return-type
// rule: ovl.context-outside-bodies
namespace host_return_type {
__host__ Host f();
__device__ Device f();
auto load() -> decltype(f());
void check() { static_assert(__is_same(decltype(load()), Host)); }
}

// case: device-deduced-return-type
// rule: ovl.device-picks-d
namespace device_deduced_return_type {
__host__ Host f();
__device__ Device f() { return {}; }
__device__ auto load() { return f(); }
__global__ void check() { static_assert(__is_same(decltype(load()), Device)); }
}

// case: address-in-host
// rule: ovl.address-follows-caller
namespace address_in_host {
__host__ constexpr int f() { return 1; }
__device__ constexpr int f() { return 2; }
void host() { constexpr int (*p)() = &f; static_assert(p() == 1); }
}

// case: address-in-kernel
// rule: ovl.address-follows-caller
namespace address_in_kernel {
__host__ constexpr int f() { return 1; }
__device__ constexpr int f() { return 2; }
__global__ void kernel() { constexpr int (*p)() = &f; static_assert(p() == 2); }
}

// case: address-of-member
// rule: ovl.address-follows-caller
namespace address_of_member {
struct S { __host__ constexpr int f() const { return 1; } __device__ constexpr int f() const { return 2; } };
__global__ void kernel() { constexpr int (S::*p)() const = &S::f; static_assert((S{}.*p)() == 2); }
void host() { constexpr int (S::*p)() const = &S::f; static_assert((S{}.*p)() == 1); }
}

// case: address-as-template-argument
// rule: ovl.address-follows-caller
namespace address_as_template_argument {
__host__ constexpr int f() { return 1; }
__device__ constexpr int f() { return 2; }
template <int (*F)()> constexpr int (*chosen)() = F;
__global__ void kernel() { static_assert(chosen<f>() == 2); }
void host() { static_assert(chosen<f>() == 1); }
}

// case: address-of-template
// rule: ovl.address-follows-caller
namespace address_of_template {
template <class T> __host__ constexpr int f(T) { return 1; }
template <class T> __device__ constexpr int f(T) { return 2; }
__global__ void kernel() { constexpr int (*p)(int) = &f; static_assert(p(0) == 2); }
void host() { constexpr int (*p)(int) = &f; static_assert(p(0) == 1); }
}

// case: address-with-deduced-type
// rule: ovl.address-follows-caller
namespace address_with_deduced_type {
__host__ constexpr int f() { return 1; }
__device__ constexpr int f() { return 2; }
__global__ void kernel() { constexpr auto p = &f; static_assert(p() == 2); }
}

// case: specialization-matches-its-half
// rule: ovl.specialization-by-side
namespace specialization_matches_its_half {
template <class T> __host__ constexpr int f(T) { return 1; }
template <class T> __device__ constexpr int f(T) { return 2; }
template <> __device__ constexpr int f(int) { return 3; }
__global__ void kernel() { static_assert(f(0) == 3 && f(0L) == 2); }
void host() { static_assert(f(0) == 1); }
}

// case: instantiation-matches-its-half
// rule: ovl.specialization-by-side
namespace instantiation_matches_its_half {
template <class T> __host__ void f(T) { static_assert(sizeof(T) == 1); }
template <class T> __device__ void f(T) { static_assert(sizeof(T) == 4); }
template __host__ void f(char);
template __device__ void f(int);
__global__ void kernel() { f(1); }
}

// case: destructor-halves
// rule: ovl.destructor-by-side
namespace destructor_halves {
struct S { __host__ ~S() {} __device__ ~S() {} }; // expect-error: redeclaration
}

// case: destructor-for-both
// rule: ovl.destructor-by-side
namespace destructor_for_both {
struct S { __host__ __device__ ~S() {} };
__global__ void kernel() { S s; }
void host() { S s; }
}

// case: member-initializer
// rule: ovl.context-outside-bodies
namespace member_initializer {
__host__ constexpr int f() { return 1; }
__device__ constexpr int f() { return 2; }
struct S { int n = f(); };
__global__ void kernel() { static_assert(S{}.n == 2); }
}

// case: implicit-constructor-over-halves
// rule: ovl.implicit-member-over-pair
namespace implicit_constructor_over_halves {
struct M { __host__ M() {} __device__ M() {} };
struct S { M m; };
__global__ void kernel() { S s; }
void host() { S s; }
}

// case: implicit-assignment-over-halves
// rule: ovl.implicit-member-over-pair
namespace implicit_assignment_over_halves {
struct M { __host__ void operator=(const M &) {} __device__ void operator=(const M &) {} };
struct S { M m; };
__global__ void kernel(S *p) { p[0] = p[1]; }
void host(S *p) { p[0] = p[1]; }
}

// case: written-constructor-over-halves
// rule: ovl.constructor-by-side
namespace written_constructor_over_halves {
struct M { __host__ M() {} __device__ M() {} };
struct S { M m; __host__ __device__ S() {} };
__global__ void kernel() { S s; }
void host() { S s; }
}

// case: inherited-halves
// rule: ovl.constructor-by-side
namespace inherited_halves {
struct Base { __host__ Base(int) noexcept(false); __device__ Base(int) noexcept; };
struct S : Base { using Base::Base; };
__global__ void kernel() { static_assert(noexcept(S(1))); }
void host() { static_assert(!noexcept(S(1))); }
}

// case: conversion-halves
// rule: ovl.member-by-side
namespace conversion_halves {
struct S { __host__ constexpr operator int() const { return 1; } __device__ constexpr operator int() const { return 2; } };
__global__ void kernel() { static_assert(S() + 0 == 2); }
void host() { static_assert(S() + 0 == 1); }
}

// case: call-through-conversion-halves
// rule: ovl.member-by-side
namespace call_through_conversion_halves {
using Function = int (*)();
struct S { __host__ operator Function(); __device__ operator Function() { return nullptr; } };
__global__ void kernel(S s, int *out) { *out = s(); }
}

// case: call-after-conversion-halves
// rule: ovl.member-by-side
namespace call_after_conversion_halves {
using Function = int (*)();
struct S { __host__ operator Function(); __device__ operator Function() { return nullptr; } };
__global__ void kernel(S s, int *out) { *out = static_cast<Function>(s)(); }
}

// case: c-linkage-halves
// rule: ovl.h-and-d-same-signature
namespace c_linkage_halves {
extern "C" __host__ Host by_side();
extern "C" __device__ Device by_side();
__global__ void kernel() { static_assert(__is_same(decltype(by_side()), Device)); }
void host() { static_assert(__is_same(decltype(by_side()), Host)); }
}
