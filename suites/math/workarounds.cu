// Math calls that every compiler takes, with the same result type.
// RUN: %check --batch %s -- -std=c++17
// dialects: cuda, hip
// needs: real-headers
// rule: math.signature

// case: cast-to-double
__global__ void cast_to_double(int n, float x, double *out) {
  static_assert(sizeof(pow((double)x, (double)n)) == sizeof(double));
  *out = sqrt((double)n) + rsqrt((double)n) + pow((double)x, (double)n);
}

// case: suffixed-global-name
__global__ void suffixed_global_name(float *x) {
  static_assert(sizeof(rhypotf(x[0], x[1])) == sizeof(float));
  *x = rhypotf(x[0], x[1]) + normf(2, x) + sinf(*x) + tanhf(*x);
}

// case: suffixed-on-both-sides
// rule: math.vendor-both-sides
// needs: cuda, host-code
__host__ __device__ float suffixed_on_both_sides(float x) {
  static_assert(sizeof(erfinvf(x) + exp10f(x) + j0f(x)) == sizeof(float));
  return erfinvf(x) + exp10f(x) + j0f(x);
}
__global__ void emit_suffixed_on_both_sides(float *x) { *x = suffixed_on_both_sides(*x); }

// case: nan-from-bits
__global__ void nan_from_bits(float *x) { *x = __uint_as_float(0x7fc00000U); }

// case: classification-as-bool
__global__ void classification_as_bool(float x, bool *out) { *out = (bool)isnan(x); }

// case: cast-around-intrinsic
__global__ void cast_around_intrinsic(int n, unsigned *x, unsigned long long *out) {
  *out = (unsigned)__umul24(x[0], x[1]) + (unsigned)__ffsll((long long)n);
}

// case: full-precision-on-host
// needs: host-code
__host__ __device__ float full_precision_on_host(float x) { return sinf(x); }

// case: math-header
// rule: math.iso-overloads
// needs: host-code
#include <math.h>
__host__ __device__ bool math_header(float x) {
  static_assert(sizeof(sin(x)) == sizeof(float));
  return isnan(sin(x));
}

// case: std-min-on-host
// rule: math.host-min-keeps-width
// needs: host-code
#include <algorithm>
unsigned long long std_min_on_host(unsigned long long left, unsigned long long cap) {
  static_assert(sizeof(std::min(left, cap)) == sizeof(left));
  return std::min(left, cap);
}
