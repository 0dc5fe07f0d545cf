// Optimised field arithmetic has no division, call or spill, and its inline PTX arrives as written.
// RUN: %check --batch %s -- -std=c++17 -O3
// dialects: cuda, hip
// needs: real-headers, device-link

#include <kb31.h>

// case: multiply
// rule: field.lean-code
// codegen: asm
extern "C" __global__ void multiply(kb31 *p) { p[threadIdx.x] = kb31_mul(p[threadIdx.x], p[threadIdx.x + 64]); }
// CUDA-LABEL: .entry multiply
// CUDA-NOT:   {{div\.|rem\.|call|\.local|bra}}
// CUDA:       mad.lo.cc.u32
// CUDA-NEXT:  madc.hi.u32
// CUDA-NOT:   {{div\.|rem\.|call|\.local|bra}}
// CUDA:       mad.lo.cc.u32
// CUDA-NEXT:  madc.hi.u32
// CUDA-NOT:   {{div\.|rem\.|call|\.local|bra|mul\.|mad}}
// CUDA:       ret;
// HIP-LABEL:  multiply:
// HIP-NOT:    {{v_rcp|s_swappc|s_cbranch}}
// HIP:        {{v_mad_u64_u32|v_mul_hi_u32}}
// HIP-NOT:    {{v_rcp|s_swappc|s_cbranch}}
// HIP:        s_endpgm
// HIP:        ScratchSize: 0{{$}}

// case: multiply-ir
// rule: field.lean-code
// codegen: llvm
extern "C" __global__ void multiply_ir(kb31 *p) { p[0] = kb31_mul(p[1], p[2]); }
// CHECK-LABEL: define {{.*}}@multiply_ir
// CHECK-NOT:   {{[us]div|[us]rem|alloca|call .*@_Z|br }}
// CUDA:        asm "{{.*}}mad.lo.cc.u32{{.*}}madc.hi.u32
// HIP:         mul {{.*}}i64
// CHECK-NOT:   {{[us]div|[us]rem|alloca|call .*@_Z|br }}
// CHECK:       ret void

// case: dot-product
// rule: field.carry-chain
// codegen: asm
extern "C" __global__ void dot_product(kb31 *p) { p[threadIdx.x] = kb31_dot(p + threadIdx.x, p + threadIdx.x + 64, 4); }
// Four products and a single reduction.
// CUDA-LABEL: .entry dot_product
// CUDA-NOT:   {{div\.|rem\.|call|\.local|bra}}
// CUDA:       mad.lo.cc.u32
// CUDA-NEXT:  madc.hi.u32
// CUDA:       mad.lo.cc.u32
// CUDA-NEXT:  madc.hi.u32
// CUDA:       mad.lo.cc.u32
// CUDA-NEXT:  madc.hi.u32
// CUDA:       mad.lo.cc.u32
// CUDA-NEXT:  madc.hi.u32
// CUDA:       mad.lo.cc.u32
// CUDA-NEXT:  madc.hi.u32
// CUDA-NOT:   {{div\.|rem\.|call|\.local|bra|mad}}
// CUDA:       ret;
// HIP-LABEL:  dot_product:
// HIP-NOT:    {{v_rcp|s_swappc|s_cbranch}}
// HIP-COUNT-4: v_mad_u64_u32
// HIP-NOT:    {{v_rcp|s_swappc|s_cbranch}}
// HIP:        s_endpgm
// HIP:        ScratchSize: 0{{$}}

// case: inverse
// rule: field.lean-code
// codegen: asm
extern "C" __global__ void inverse(kb31 *p) { p[threadIdx.x] = kb31_inv(p[threadIdx.x]); }
// CUDA-LABEL: .entry inverse
// CUDA-NOT:   {{div\.|rem\.|call|\.local}}
// CUDA:       ret;
// HIP-LABEL:  inverse:
// HIP-NOT:    {{v_rcp|s_swappc}}
// HIP:        s_endpgm
// HIP:        ScratchSize: 0{{$}}
