// Launch bounds, inlining specifiers and unroll counts reach the generated code.
// RUN: %check %s -- -std=c++17 -O2
// dialects: cuda, hip

// case: max-threads
// rule: attr.bounds-max-threads
// codegen: asm
extern "C" __global__ void __launch_bounds__(192) literal() {}
// CUDA-LABEL: .entry literal(
// CUDA: .maxntid 192{{$|[ ,]}}
// HIP: .max_flat_workgroup_size: 192
extern "C" __global__ void __launch_bounds__(320) declared();
extern "C" __global__ void declared() {}
// CUDA-LABEL: .entry declared(
// CUDA: .maxntid 320{{$|[ ,]}}
// HIP: .max_flat_workgroup_size: 320
template <int Warps> __global__ void __launch_bounds__(Warps * 64) dependent() {}
template __global__ void dependent<7>();
// CUDA-LABEL: .entry _Z9dependentILi7EEvv(
// CUDA: .maxntid 448{{$|[ ,]}}
// HIP: .max_flat_workgroup_size: 448

// case: forceinline
// rule: attr.forceinline
// codegen: asm
__device__ __forceinline__ int mix(int x) { return x * 12345; }
extern "C" __global__ void k(int *io) { *io = mix(*io); }
// CHECK-NOT: _Z3mixi
// CHECK: {{12345|0x3039}}
// CHECK-NOT: _Z3mixi

// case: noinline
// rule: attr.noinline-both-spellings
// needs(hip): real-headers
// codegen: asm
__device__ __noinline__ int mix(int x) { return x * 12345; }
extern "C" __global__ void k(int *io) { *io = mix(*io); }
// CUDA-LABEL: .entry k(
// CUDA: call.uni
// HIP-LABEL: {{^}}k:
// HIP: s_swappc_b64

// case: noinline-in-gnu-attribute
// rule: attr.noinline-both-spellings
// needs: real-headers
// codegen: asm
__device__ __attribute__((__noinline__)) int mix(int x) { return x * 12345; }
extern "C" __global__ void k(int *io) { *io = mix(*io); }
// CUDA-LABEL: .entry k(
// CUDA: call.uni
// HIP-LABEL: {{^}}k:
// HIP: s_swappc_b64

// case: noinline-in-standard-attribute
// rule: attr.noinline-both-spellings
// needs: real-headers
// codegen: asm
[[gnu::__noinline__]] __device__ int mix(int x) { return x * 12345; }
extern "C" __global__ void k(int *io) { *io = mix(*io); }
// CUDA-LABEL: .entry k(
// CUDA: call.uni
// HIP-LABEL: {{^}}k:
// HIP: s_swappc_b64

// case: noinline-plain-gnu-attribute
// rule: attr.noinline-both-spellings
// codegen: asm
__device__ __attribute__((noinline)) int mix(int x) { return x * 12345; }
extern "C" __global__ void k(int *io) { *io = mix(*io); }
// CUDA-LABEL: .entry k(
// CUDA: call.uni
// HIP-LABEL: {{^}}k:
// HIP: s_swappc_b64

// case: unroll
// rule: attr.unroll-one
// codegen: asm
// The comment in the assembly statement appears once for each copy of the loop's body.
extern "C" __global__ void rolled() {
#pragma unroll 1
  for (int i = 0; i < 4; ++i) asm volatile("// rolled body");
}
extern "C" __global__ void flat() {
#pragma unroll
  for (int i = 0; i < 4; ++i) asm volatile("// flat body");
}
// CHECK: rolled body
// CHECK-NOT: rolled body
// CHECK-COUNT-4: flat body
// CHECK-NOT: flat body
