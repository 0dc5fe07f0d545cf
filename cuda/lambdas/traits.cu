// nvcc's traits for the closures of extended lambdas.
// RUN: %check --batch %s -- -std=c++17 -Xnvcc=--extended-lambda
// needs: nvcc, host-code

#define IS_DEVICE(f) __nv_is_extended_device_lambda_closure_type(decltype(f))
#define IS_HOST_DEVICE(f) __nv_is_extended_host_device_lambda_closure_type(decltype(f))
#define KEEPS_RESULT(f) __nv_is_extended_device_lambda_with_preserved_return_type(decltype(f))

// case: option-macro
// rule: xlambda.feature-macro
namespace option_macro {
static_assert(__CUDACC_EXTENDED_LAMBDA__);
}

// case: device
// rule: xlambda.trait-device
namespace device {
void host() { auto f = [] __device__ {}; static_assert(IS_DEVICE(f) && !IS_HOST_DEVICE(f)); }
}

// case: const-device
// rule: xlambda.trait-device
namespace const_device {
void host() { const auto f = [] __device__ {}; static_assert(IS_DEVICE(f)); }
}

// case: device-in-host-device-function
// rule: xlambda.trait-device
namespace device_in_host_device_function {
__host__ __device__ void both() { auto f = [] __device__ {}; static_assert(IS_DEVICE(f)); }
}

// case: host-device
// rule: xlambda.trait-host-device
namespace host_device {
void host() { auto f = [] __host__ __device__ {}; static_assert(!IS_DEVICE(f) && IS_HOST_DEVICE(f)); }
}

// case: mutable-host-device
// rule: xlambda.trait-host-device
namespace mutable_host_device {
void host(int n) { auto f = [n] __host__ __device__ () mutable { return ++n; }; static_assert(IS_HOST_DEVICE(f)); }
}

// case: noexcept-host-device
// rule: xlambda.trait-host-device
namespace noexcept_host_device {
void host() { auto f = [] __host__ __device__ () noexcept {}; static_assert(IS_HOST_DEVICE(f)); }
}

// case: trailing-return
// rule: xlambda.trait-preserved-return
namespace trailing_return {
void host() { auto f = [] __device__ () -> int { return 1; }; static_assert(IS_DEVICE(f) && KEEPS_RESULT(f)); }
}

// case: no-trailing-return
// rule: xlambda.trait-preserved-return
namespace no_trailing_return {
void host() { auto f = [] __device__ { return 1; }; static_assert(IS_DEVICE(f) && !KEEPS_RESULT(f)); }
}

// case: trailing-return-names-parameter
// rule: xlambda.trait-preserved-return
namespace trailing_return_names_parameter {
void host() { auto f = [] __device__ (int n) -> decltype(n + 1) { return n; }; static_assert(IS_DEVICE(f) && !KEEPS_RESULT(f)); }
}

// case: host-device-trailing-return
// rule: xlambda.trait-preserved-return
namespace host_device_trailing_return {
void host() { auto f = [] __host__ __device__ () -> int { return 1; }; static_assert(!KEEPS_RESULT(f)); }
}

// case: unannotated
// rule: xlambda.trait-device
namespace unannotated {
void host() { auto f = [] {}; static_assert(!IS_DEVICE(f) && !IS_HOST_DEVICE(f)); }
}

// case: host-only
// rule: xlambda.host-only-not-extended
namespace host_only {
void host() { auto f = [] __host__ {}; static_assert(!IS_DEVICE(f) && !IS_HOST_DEVICE(f)); }
}

// case: device-inside-device
// rule: xlambda.inside-device-not-extended
namespace device_inside_device {
__device__ void device(int n) { auto f = [&] __device__ { ++n; }; static_assert(!IS_DEVICE(f)); }
}

// case: host-device-inside-kernel
// rule: xlambda.inside-device-not-extended
namespace host_device_inside_kernel {
__global__ void kernel() { auto f = [] __host__ __device__ {}; static_assert(!IS_HOST_DEVICE(f)); }
}

// case: namespace-scope
// rule: xlambda.trait-host-device
namespace namespace_scope {
auto f = [] __host__ __device__ {};
static_assert(!IS_HOST_DEVICE(f));
}
