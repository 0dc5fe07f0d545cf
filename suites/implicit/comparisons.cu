// The sides of defaulted and rewritten comparisons.
// RUN: %check --batch %s -- -std=c++20
// dialects: cuda, hip
// needs: host-code

// case: defaulted-equality
// rule: implicit.defaulted-comparison
namespace defaulted_equality {
struct Cell { int row, column; bool operator==(const Cell &) const = default; };
__global__ void same(Cell a, Cell b, bool *out) { *out = a == b; }
bool host(Cell a, Cell b) { return a != b; }
}

// case: defaulted-friend-equality
// rule: implicit.defaulted-comparison
namespace defaulted_friend_equality {
struct Cell { int row; friend bool operator==(const Cell &, const Cell &) = default; };
__global__ void same(Cell a, Cell b, bool *out) { *out = a == b; }
}

// case: annotated-equality
// rule: implicit.defaulted-annotation-ignored
// https://github.com/acts-project/traccc/pull/1326
namespace annotated_equality {
struct Cell {
  int row, column;
  __host__ __device__ bool operator==(const Cell &) const = default; // expect-warning(nvcc): attribute
};
__global__ void same(Cell a, Cell b, bool *out) { *out = a == b; }
}

// case: defaulted-over-device-member
// rule: implicit.defaulted-comparison
namespace defaulted_over_device_member {
struct M { __device__ bool operator==(const M &) const { return true; } };
struct S { M m; bool operator==(const S &) const = default; };
__global__ void same(S a, S b, bool *out) { *out = a == b; }
}

// case: kernel-compares-over-host-member
// rule: implicit.defaulted-comparison
namespace kernel_compares_over_host_member {
struct M { bool operator==(const M &) const { return true; } };
struct S { M m; bool operator==(const S &) const = default; }; __global__ void same(S a, bool *out) { *out = a == a; } // expect-error: wrong-side
}

// case: out-of-line-equality-stays-host
// rule: exec.kernel-calls-host
namespace out_of_line_equality_stays_host {
struct Cell { int row; friend bool operator==(const Cell &, const Cell &); };
bool operator==(const Cell &, const Cell &) = default;
__global__ void same(Cell a, Cell b, bool *out) { *out = a == b; } // expect-error: wrong-side
}

// case: rewritten-to-device
// rule: exec.device-calls-device
namespace rewritten_to_device {
struct S {};
__device__ bool operator==(S, int) { return true; }
__global__ void kernel(S s, bool *out) { out[0] = s != 1, out[1] = 1 == s; }
}

// case: negated-host-equality
// rule: exec.kernel-calls-host
// needs: cuda
// HIP's headers add candidates for != that blur the cause of the error.
namespace negated_host_equality {
struct S {};
bool operator==(S, int);
__global__ void kernel(S s, bool *out) { *out = s != 1; } // expect-error: wrong-side
}

// case: reversed-host-equality
// rule: exec.kernel-calls-host
namespace reversed_host_equality {
struct S {};
bool operator==(S, int);
__global__ void kernel(S s, bool *out) { *out = 1 == s; } // expect-error: wrong-side
}

// case: three-way-host-device
// rule: tmpl.spaceship-user-defined
namespace three_way_host_device {
struct S { int n; __host__ __device__ int operator<=>(int other) const { return n - other; } };
__global__ void kernel(S s, bool *out) { out[0] = s < 1, out[1] = 1 >= s; }
bool host(S s) { return s > 1; }
}

// case: three-way-host-in-kernel
// rule: tmpl.spaceship-user-defined
namespace three_way_host_in_kernel {
struct S { int n; int operator<=>(int other) const { return n - other; } };
__global__ void kernel(S s, bool *out) { *out = s < 1; } // expect-error: wrong-side
}

// case: three-way-device-in-host
// rule: tmpl.spaceship-user-defined
namespace three_way_device_in_host {
struct S { int n; __device__ int operator<=>(int other) const { return n - other; } };
bool host(S s) { return s < 1; } // expect-error: wrong-side
}
