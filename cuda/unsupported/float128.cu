// Below compute capability 10.0, __float128 is for host code.
// RUN: %check --arch sm_80 %s -- -std=c++17
// needs: host-code

// case: in-kernel
// rule: unsup.float128-old-target
__global__ void k(double *io) { __float128 wide = *io; *io = wide * wide; }  // expect-error: unsupported

// case: on-host
// rule: unsup.float128-old-target
void f(double *io) { __float128 wide = *io; *io = wide * wide; }

// case: hidden-from-device-pass
// rule: unsup.float128-old-target
#ifndef __CUDA_ARCH__
void f(double *io) { __float128 wide = *io; *io = wide * wide; }
#endif
