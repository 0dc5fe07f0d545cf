// With relocatable device code, device code may launch a kernel whose arguments are trivial to copy.
// RUN: %check --batch %s -- -std=c++17 -fgpu-rdc
// clang's new offload driver needs a packaging tool that not every distribution of it has.
// needs: real-headers

__global__ void child(int *out) { *out = 1; }

// case: from-kernel
// rule: kernel.launch-from-device
namespace from_kernel {
__global__ void parent(int *p) { child<<<1, 1>>>(p); }
}

// case: from-device-function
// rule: kernel.launch-from-device
namespace from_device_function {
__device__ void f(int *p) { child<<<1, 32, 64>>>(p); }
}

// case: of-template
// rule: kernel.launch-from-device
namespace of_template {
template <class T> __global__ void k(T *out) { *out = 1; }
__global__ void parent(float *p) { k<<<1, 1>>>(p); }
}

// case: trivial-argument
// rule: kernel.device-launch-trivial-arguments
namespace trivial_argument {
struct S { int value; };
__global__ void k(S) {}
__global__ void parent(S *s) { k<<<1, 1>>>(*s); }
}

// case: argument-with-copy-constructor
// rule: kernel.device-launch-trivial-arguments
// needs: device-launch
namespace argument_with_copy_constructor {
struct S { int value; __device__ S(const S &other) : value(other.value + 1) {} };
__global__ void k(S) {}
__global__ void parent(S *s) { k<<<1, 1>>>(*s); }  // expect-error: launch
}

// case: argument-with-destructor
// rule: kernel.device-launch-trivial-arguments
// needs: device-launch
namespace argument_with_destructor {
struct S { int value; __device__ ~S() { value = 0; } };
__global__ void k(S) {}
__global__ void parent(S *s) { k<<<1, 1>>>(*s); }  // expect-error: launch
}
