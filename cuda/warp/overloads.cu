// What CUDA alone has among the warp functions: 32-bit masks, matching, reductions and 16-bit floats.
// RUN: %check --batch %s -- -std=c++17
// needs: real-headers

#include "../../suites/warp/Inputs/spelling.h"

// case: masks-are-32-bit
// rule: warp.vote-types
namespace masks_are_32_bit {
__global__ void k(unsigned *p) {
  static_assert(same<decltype(__activemask()), unsigned> && same<decltype(__ballot_sync(~0U, 1)), unsigned>);
  *p = __ballot_sync(__activemask(), *p);
}
}

// case: match-takes-eight-types
// rule: warp.match-types
namespace match_takes_eight_types {
template <class... T> __device__ unsigned match(int *agree, T... values) {
  return ((__match_any_sync(~0U, values) + __match_all_sync(~0U, values, agree)) + ...);
}
__global__ void k(int *p) { *p = match(p, 1, 1U, 1L, 1UL, 1LL, 1ULL, 1.0F, 1.0); }
}

// case: match-pointer
// rule: warp.shuffle-other-types
namespace match_pointer {
__global__ void k(int *p) { __match_any_sync(~0U, p); } // expect-error: no-match
}

// case: minimum-keeps-sign
// rule: warp.reduce-arithmetic
namespace minimum_keeps_sign {
__global__ void k(int *p, unsigned *q) {
  static_assert(same<decltype(__reduce_min_sync(~0U, *p)), int> && same<decltype(__reduce_min_sync(~0U, *q)), unsigned>);
  *p = __reduce_add_sync(~0U, *p) + __reduce_max_sync(~0U, *q);
}
}

// case: sum-keeps-sign
// rule: warp.reduce-arithmetic
namespace sum_keeps_sign {
__global__ void k(int *p) { static_assert(same<decltype(__reduce_add_sync(~0U, *p)), int>); }
}

// case: sum-converted-back
// rule: warp.reduce-arithmetic
namespace sum_converted_back {
__global__ void k(int *p) { *p = (int)__reduce_add_sync(~0U, *p) < 0; }
}

// case: sum-by-shuffles
// rule: warp.shuffle-types
namespace sum_by_shuffles {
__global__ void k(int *p) {
  int sum = p[threadIdx.x];
  for (int distance = 16; distance > 0; distance /= 2)
    sum += __shfl_xor_sync(~0U, sum, distance);
  p[threadIdx.x] = sum;
}
}

// case: reduction-of-float
// rule: warp.shuffle-ambiguous
namespace reduction_of_float {
__global__ void k(float *p) { __reduce_min_sync(~0U, *p); } // expect-error: ambiguous
}

// case: bitwise-reduction-is-unsigned
// rule: warp.reduce-bitwise
namespace bitwise_reduction_is_unsigned {
__global__ void k(int *p) {
  static_assert(same<decltype(__reduce_xor_sync(~0U, *p)), unsigned>);
  *p = __reduce_and_sync(~0U, *p) | __reduce_or_sync(~0U, *p);
}
}

// case: mask-left-out
// rule: warp.mask-is-required
namespace mask_left_out {
__global__ void k(int *p) { *p = __shfl_sync(*p, 1); } // expect-error: no-match
}

// case: shuffle-without-sync
// rule: warp.mask-is-required
namespace shuffle_without_sync {
__global__ void k(int *p) { *p = __shfl(*p, 1); } // expect-error: undeclared
}

// case: size-as-constant
// rule: warp.size-not-constant
namespace size_as_constant {
__global__ void k(int *p) { constexpr int size = warpSize; *p = size; } // expect-error: not-constant
}

// case: size-at-run-time
// rule: warp.lane-id
namespace size_at_run_time {
__global__ void k(int *p) { const int size = warpSize; *p = size; }
}

// case: half-types
// rule: warp.shuffle-half-types
#include <cuda_bf16.h>
#include <cuda_fp16.h>
template <class T> __device__ void shuffle(T *p) {
  static_assert(same<decltype(__shfl_sync(~0U, *p, 1)), T>);
  *p = __shfl_xor_sync(~0U, __shfl_down_sync(~0U, __shfl_up_sync(~0U, __shfl_sync(~0U, *p, 1), 1), 1), 1);
}
__global__ void half_types(__half *a, __half2 *b, __nv_bfloat16 *c, __nv_bfloat162 *d) {
  shuffle(a), shuffle(b), shuffle(c), shuffle(d);
}
