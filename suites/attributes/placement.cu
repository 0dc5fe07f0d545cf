// Where launch bounds and the inlining specifiers may stand.
// RUN: %check --batch %s -- -std=c++17
// dialects: cuda, hip

// case: bounds-on-kernel
// rule: attr.bounds-kernel-only
namespace bounds_on_kernel {
__global__ void __launch_bounds__(128) k() {}
}

// case: bounds-before-return-type
// rule: attr.bounds-kernel-only
namespace bounds_before_return_type {
__launch_bounds__(128, 2) __global__ void k() {}
}

// case: bounds-on-device-function
// rule: attr.bounds-kernel-only
namespace bounds_on_device_function {
__device__ void __launch_bounds__(128) f() {}  // expect-error: attribute
}

// case: bounds-on-host-device-function
// rule: attr.bounds-kernel-only
namespace bounds_on_host_device_function {
__host__ __device__ void __launch_bounds__(128) f() {}  // expect-error: attribute
}

// case: bounds-on-host-function
// rule: attr.bounds-kernel-only
// needs: host-code
namespace bounds_on_host_function {
void __launch_bounds__(128) f() {}  // expect-error: attribute
}

// case: bounds-from-constant
// rule: attr.bounds-constant
namespace bounds_from_constant {
constexpr int warps = 4;
__global__ void __launch_bounds__(warps * 32) k() {}
}

// case: bounds-from-template-parameter
// rule: attr.bounds-constant
namespace bounds_from_template_parameter {
template <int Threads> __global__ void __launch_bounds__(Threads, 512 / Threads) k() {}
template __global__ void k<128>();
}

// case: bounds-from-trait
// rule: attr.bounds-constant
namespace bounds_from_trait {
struct Policy { static constexpr int threads = 128; };
template <class P> __global__ void __launch_bounds__(P::threads) k() {}
template __global__ void k<Policy>();
}

// case: bounds-from-template-with-two-arguments
// rule: attr.bounds-constant
namespace bounds_from_template_with_two_arguments {
template <int A, int B> constexpr int product = A * B;
__global__ void __launch_bounds__(product<4, 32>) k() {}
}

// case: bounds-from-variable
// rule: attr.bounds-constant
namespace bounds_from_variable {
__device__ int threads = 128;
__global__ void __launch_bounds__(threads) k() {}  // expect-error: not-constant
}

// case: noinline-device-function
// rule: attr.noinline
namespace noinline_device_function {
__device__ __noinline__ int f(int x) { return x + 1; }
__global__ void k(int *io) { *io = f(*io); }
}

// case: noinline-host-function
// rule: attr.noinline
// needs: host-code
namespace noinline_host_function {
__noinline__ int f(int x) { return x + 1; }
}

// case: noinline-host-device-member
// rule: attr.noinline
namespace noinline_host_device_member {
struct S { __noinline__ __host__ __device__ int f() { return 1; } };
__global__ void k(int *out) { *out = S().f(); }
}

// case: forceinline-device-function
// rule: attr.forceinline
namespace forceinline_device_function {
__device__ __forceinline__ int f(int x) { return x + 1; }
__global__ void k(int *io) { *io = f(*io); }
}

// case: forceinline-static-template
// rule: attr.forceinline
namespace forceinline_static_template {
template <class T> static __forceinline__ __host__ __device__ T f(T x) { return x + 1; }
__global__ void k(int *io) { *io = f(*io); }
}

// case: noinline-then-forceinline
// rule: attr.noinline-with-forceinline
namespace noinline_then_forceinline {
__device__ __noinline__ __forceinline__ int f(int x) { return x + 1; }  // expect-error: attribute
}

// case: forceinline-then-noinline
// rule: attr.noinline-with-forceinline
namespace forceinline_then_noinline {
__device__ __forceinline__ __noinline__ int f(int x) { return x + 1; }  // expect-error: attribute
}

// case: noinline-kernel
// rule: attr.inlining-on-kernel
namespace noinline_kernel {
__global__ __noinline__ void k() {}  // expect-error: attribute
}

// case: forceinline-kernel
// rule: attr.inlining-on-kernel
namespace forceinline_kernel {
__global__ __forceinline__ void k() {}  // expect-error: attribute
}

// case: restrict-parameters
// rule: attr.restrict-read-only-load
namespace restrict_parameters {
__device__ void f(const int *__restrict__ in, int *__restrict__ out) { *out = *in; }
__global__ void k(const int *__restrict__ in, int *__restrict__ out) { f(in, out); }
}
