// Without relocatable device code, a kernel can reach only what is defined in its own translation unit.
// RUN: %check %s -- -std=c++17
// dialects: cuda, hip
// needs: host-code

// case: defined-elsewhere
// rule: exec.cross-unit-call-without-rdc
// needs: device-link
// expect-unlocated-error: unresolved
__device__ int scale(int);
__global__ void kernel(int *io) { *io = scale(*io); }

// case: defined-later
// rule: exec.cross-unit-call-without-rdc
__device__ int scale(int);
__global__ void kernel(int *io) { *io = scale(*io); }
__device__ int scale(int n) { return 2 * n; }

// case: allocation-without-header
// rule: exec.allocation-needs-no-header
// needs: real-headers
__global__ void kernel(int **io) { delete *io; *io = new int; }

// case: allocation-with-header
// rule: exec.allocation-needs-no-header
// needs: real-headers
#include <new>
__global__ void kernel(int **io) { delete *io; *io = new int; }
