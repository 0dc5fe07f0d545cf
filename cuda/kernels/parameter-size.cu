// A kernel's parameters take at most 32,764 bytes. Under clang it is ptxas that counts them, so there is no line.
// RUN: %check %s -- -std=c++17

template <int N> struct Bytes { char data[N]; };

// case: at-limit
// rule: kernel.parameter-size-limit
// needs: device-link
__global__ void k(char *out, Bytes<32756> bytes) { *out = bytes.data[0]; }

// case: over-limit
// rule: kernel.parameter-size-limit
// needs: device-link, large-kernel-parameters
// expect-unlocated-error(clang): limit
__global__ void k(char *out, Bytes<32757> bytes) { *out = bytes.data[0]; }  // expect-error(nvcc): limit
