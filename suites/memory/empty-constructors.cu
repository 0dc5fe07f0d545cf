// An empty constructor never runs, so its side should not matter; and which bodies still count as empty.
// RUN: %check --batch %s -- -std=c++17
// dialects: cuda, hip

// case: device-variable-empty-host-ctor
// rule: mem.empty-constructor
// https://github.com/llvm/llvm-project/issues/72261
// needs: host-code
namespace device_variable_empty_host_ctor {
struct Histogram { Histogram() {} unsigned bins[8]; };
__device__ Histogram totals;
__global__ void clear() { totals.bins[threadIdx.x % 8] = 0; }
}

// case: device-array-empty-host-ctor
// rule: mem.empty-constructor
// needs: host-code
namespace device_array_empty_host_ctor {
struct S { S() {} int value; };
__device__ S several[2];
__global__ void k(int *out) { *out = several[1].value; }
}

// case: constant-array-empty-host-ctor
// rule: mem.empty-constructor
// needs: host-code
namespace constant_array_empty_host_ctor {
struct S { S() {} int value; };
__constant__ S several[2];
__global__ void k(int *out) { *out = several[1].value; }
}

// case: device-variable-empty-host-ctor-of-template
// rule: mem.empty-constructor
// needs: host-code
namespace device_variable_empty_host_ctor_of_template {
template <class T> struct S { S() {} T value; };
__device__ S<int> s;
__global__ void k(int *out) { *out = s.value; }
}

// case: device-variable-empty-host-device-ctor-of-member
// rule: mem.empty-constructor
namespace device_variable_empty_host_device_ctor_of_member {
struct Part { __host__ __device__ Part() {} int value; };
struct S { Part part; };
__device__ S s;
}

// case: device-variable-empty-host-dtor
// rule: mem.empty-constructor
// needs: host-code
namespace device_variable_empty_host_dtor {
struct S { ~S() {} int value; };
__device__ S s;
__global__ void k(int *out) { *out = s.value; }
}

// case: namespace-shared-variable-empty-host-ctor
// rule: mem.empty-constructor
// needs: host-code
namespace namespace_shared_variable_empty_host_ctor {
struct S { S() {} int value; };
__shared__ S s;
__global__ void k(int *out) { *out = s.value; }
}

// case: shared-variable-empty-host-ctor
// rule: mem.empty-constructor
// https://github.com/llvm/llvm-project/issues/116922
// needs: host-code
namespace shared_variable_empty_host_ctor {
struct Histogram { Histogram() {} unsigned bins[8]; };
__global__ void tally(unsigned *out) {
  __shared__ Histogram partial;
  partial.bins[0] = threadIdx.x;
  *out = partial.bins[0];
}
}

// case: shared-array-empty-host-ctor
// rule: mem.empty-constructor
// needs: host-code
namespace shared_array_empty_host_ctor {
struct S { S() {} int value; };
__global__ void k(int *out) { __shared__ S several[2]; *out = several[1].value; }
}

// case: shared-variable-empty-host-dtor
// rule: mem.empty-constructor
// needs: host-code
namespace shared_variable_empty_host_dtor {
struct S { ~S() {} int value; };
__global__ void k(int *out) { __shared__ S s; *out = s.value; }
}

// case: static-local-empty-host-ctor
// rule: mem.empty-constructor
// needs: host-code
namespace static_local_empty_host_ctor {
struct S { S() {} int value; };
__global__ void k(int *out) { static S s; *out = s.value; }
}

// case: static-local-empty-host-device-ctor
// rule: mem.empty-constructor
namespace static_local_empty_host_device_ctor {
struct S { __host__ __device__ S() {} int value; };
__global__ void k(int *out) { static S s; *out = s.value; }
}

// case: shared-variable-empty-host-device-ctor
// rule: mem.empty-constructor
namespace shared_variable_empty_host_device_ctor {
struct S { __host__ __device__ S() {} __host__ __device__ ~S() {} int value; };
__global__ void k(int *out) { __shared__ S s; *out = s.value; }
}

// case: shared-variable-static-assert-ctor
// rule: mem.constructor-without-effect
// https://github.com/llvm/llvm-project/issues/56233
// expect-any
namespace shared_variable_static_assert_ctor {
template <class T> struct Scratch {
  __device__ Scratch() { static_assert(sizeof(T) <= 8); }
  T cells[32];
};
__global__ void stage(float *out) {
  __shared__ Scratch<float> s;
  s.cells[0] = *out;
  out[1] = s.cells[0];
}
}

// case: device-variable-static-assert-ctor
// rule: mem.constructor-without-effect
// expect-any
namespace device_variable_static_assert_ctor {
struct S { __device__ S() { static_assert(sizeof(int) == 4); } int value; };
__device__ S s;
}

// case: shared-variable-null-statement-ctor
// rule: mem.constructor-without-effect
// expect-any
namespace shared_variable_null_statement_ctor {
struct S { __device__ S() { ; } int value; };
__global__ void k(int *out) { __shared__ S s; *out = s.value; }
}

// case: shared-variable-alias-ctor
// rule: mem.constructor-without-effect
// expect-any
namespace shared_variable_alias_ctor {
struct S { __device__ S() { using Cell = int; } int value; };
__global__ void k(int *out) { __shared__ S s; *out = s.value; }
}

// case: shared-variable-discarded-branch-ctor
// rule: mem.constructor-without-effect
// expect-any
namespace shared_variable_discarded_branch_ctor {
template <bool Clear> struct S { __device__ S() { if constexpr (Clear) value = 0; } int value; };
__global__ void k(int *out) { __shared__ S<false> s; *out = s.value; }
}

// case: shared-variable-static-assert-dtor
// rule: mem.constructor-without-effect
// expect-any
namespace shared_variable_static_assert_dtor {
struct S { __device__ ~S() { static_assert(sizeof(int) == 4); } int value; };
__global__ void k(int *out) { __shared__ S s; *out = s.value; }
}

// case: shared-variable-static-assert-in-class
// rule: mem.empty-constructor
namespace shared_variable_static_assert_in_class {
template <class T> struct Scratch { static_assert(sizeof(T) <= 8); T cells[32]; };
__global__ void k(float *out) { __shared__ Scratch<float> s; *out = s.cells[0]; }
}
