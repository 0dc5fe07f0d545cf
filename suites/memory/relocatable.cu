// Relocatable device code lets device-side variables be shared between translation units.
// RUN: %check --batch %s -- -std=c++17 -fgpu-rdc
// clang's new offload driver needs a packaging tool that not every distribution of it has.
// dialects: cuda, hip

// case: extern-device
// rule: mem.extern-without-rdc
namespace extern_device {
extern __device__ int value;
__global__ void k(int *out) { *out = value; }
}

// case: extern-constant
// rule: mem.extern-without-rdc
namespace extern_constant {
extern __constant__ int value;
__global__ void k(int *out) { *out = value; }
}

// case: inline-device
// rule: mem.inline-variable-allowed
namespace inline_device {
inline __device__ int value = 1;
__global__ void k(int *out) { *out = value; }
}

// case: inline-constant
// rule: mem.inline-variable-allowed
namespace inline_constant {
inline __constant__ int value = 1;
__global__ void k(int *out) { *out = value; }
}
