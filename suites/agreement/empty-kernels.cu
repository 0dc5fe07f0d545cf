// A kernel that stores a result is either refused or compiled to code that stores it.
// RUN: %check --batch %s -- -std=c++20 -Xclang=-O2
// dialects: cuda, hip
// rule: agree.kernel-keeps-its-work

// case: host-call-through-template
// https://github.com/facebookincubator/velox/pull/18394
// needs: host-code
// kernel-writes: query_host_member
namespace through_template {
struct Table { int lookup(int key) const { return key + 7; } };
template <class T> __host__ __device__ int fetch(const T &table, int key) {
  return table.lookup(key); // expect-error(clang): wrong-side
}
__global__ void query_host_member(int *io) { *io = fetch(Table{}, *io); }
}

// case: host-device-call-through-template
// kernel-writes: query_shared_member
namespace shared_member {
struct Table { __host__ __device__ int lookup(int key) const { return key + 7; } };
template <class T> __host__ __device__ int fetch(const T &table, int key) { return table.lookup(key); }
__global__ void query_shared_member(int *io) { *io = fetch(Table{}, *io); }
}

// case: unannotated-constexpr-call-through-template
// clang makes a constexpr function host-device; nvcc does so only on request.
// needs: host-code
// kernel-writes: query_constexpr
namespace through_constexpr {
constexpr int twice(int key) { return 2 * key; }
template <class T> __host__ __device__ T fetch(T key) { return twice(key); }
__global__ void query_constexpr(int *io) { *io = fetch(*io); }
}

// case: annotated-constexpr-call-through-template
// kernel-writes: query_annotated
namespace through_annotated {
__host__ __device__ constexpr int twice(int key) { return 2 * key; }
template <class T> __host__ __device__ T fetch(T key) { return twice(key); }
__global__ void query_annotated(int *io) { *io = fetch(*io); }
}

// case: cleanup-attribute
// rule: exec.cleanup-runs-on-device
// kernel-writes: write_in_cleanup
namespace cleanup_attribute {
__device__ void finish(int **out) { **out = 1; }
__global__ void write_in_cleanup(int *out) { __attribute__((cleanup(finish))) int *held = out; }
}

// case: cleanup-in-destructor
// rule: exec.cleanup-runs-on-device
// kernel-writes: write_in_destructor
namespace cleanup_in_destructor {
struct Finish { int *out; __device__ ~Finish() { *out = 1; } };
__global__ void write_in_destructor(int *out) { Finish held{out}; }
}
