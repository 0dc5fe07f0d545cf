// The KoalaBear field, p = 2^31 - 2^24 + 1, in Montgomery form, for C11, C++11, CUDA, HIP and OpenCL C.
#ifndef KB31_H
#define KB31_H

// The integer types have names of their own because OpenCL and the run-time compilers lack <stdint.h>, and
// their users define uint64_t in several ways.
#if defined(__OPENCL_VERSION__) || defined(__OPENCL_C_VERSION__)
#define KB31_OPENCL 1
typedef uint kb31_u32;
typedef ulong kb31_u64;
#elif defined(__CUDACC_RTC__) || defined(__HIPCC_RTC__)
typedef unsigned int kb31_u32;
typedef unsigned long long kb31_u64;
#else
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#ifdef __HIP__
#include <hip/hip_runtime.h>
#endif
typedef uint32_t kb31_u32;
typedef uint64_t kb31_u64;
#endif

#if defined(__CUDACC__) || defined(__HIP__)
#define KB31_INLINE __host__ __device__ inline
#define KB31_DEVICE_FUNCTION __device__ inline
#elif defined(__cplusplus)
#define KB31_INLINE inline
#else
#define KB31_INLINE static inline
#define KB31_DEVICE_FUNCTION static inline
#endif

// C++11, which older hipcc takes by default, allows no statements in a constexpr function.
#if defined(__cplusplus) && __cplusplus >= 201402L
#define KB31_FUNCTION KB31_INLINE constexpr
#else
#define KB31_FUNCTION KB31_INLINE
#endif

// The address space of every array argument.
#ifndef KB31_MEMORY
#ifdef KB31_OPENCL
#define KB31_MEMORY __global
#else
#define KB31_MEMORY
#endif
#endif

#define KB31_P 0x7f000001U
#define KB31_GENERATOR 3U
#define KB31_TWO_ADICITY 24U
// 1/p modulo 2^32: p(2 - p) = 1 - (p - 1)^2, and 2^48 divides that square.
#define KB31_P_INVERSE (2U - KB31_P)
#define KB31_R ((kb31_u32)(((kb31_u64)1 << 32) % KB31_P))
#define KB31_R_SQUARED ((kb31_u32)((kb31_u64)KB31_R * KB31_R % KB31_P))

// The element x, held as x * 2^32 mod p. Always below p, so equal elements have equal bits.
typedef struct {
  kb31_u32 mont;
} kb31;

// A sum of products that is reduced only once: x, held as some number below p * 2^32 that is congruent to
// x * 2^64.
typedef struct {
  kb31_u64 wide;
} kb31_acc;

// ---- Words: the steps from which the operations are built ----

#ifdef __CUDA_ARCH__
// Whether reduction borrows the double-precision multiplier. That pays on Hopper, and is right but slow on
// chips with few such units.
#ifndef KB31_USE_FP64
#define KB31_USE_FP64 (__CUDA_ARCH__ == 900)
#endif

// sum + a * b. Written in C, ptxas splits this into a product and separate additions. The chain is a single
// statement because nothing keeps the carry flag alive between two.
KB31_DEVICE_FUNCTION kb31_u64 kb31_ptx_mad(kb31_u64 sum, kb31_u32 a, kb31_u32 b) {
  asm("{ .reg .u32 low, high;\n\t"
      "mov.b64 {low, high}, %0;\n\t"
      "mad.lo.cc.u32 low, %1, %2, low;\n\t"
      "madc.hi.u32 high, %1, %2, high;\n\t"
      "mov.b64 %0, {low, high}; }"
      : "+l"(sum)
      : "r"(a), "r"(b));
  return sum;
}

// The high word of q * p. Above a zero word, q is the subnormal double q * 2^-1074; its product with p /
// 2^32, rounded toward zero, is a subnormal whose low word is the answer, with no conversion either way.
KB31_DEVICE_FUNCTION kb31_u32 kb31_ptx_high_times_p(kb31_u32 q) {
  asm("{ .reg .f64 x; .reg .u32 zero;\n\t"
      "mov.b64 x, {%0, 0};\n\t"
      "mul.rz.f64 x, x, %1;\n\t"
      "mov.b64 {%0, zero}, x; }"
      : "+r"(q)
      : "d"(KB31_P / 4294967296.0));
  return q;
}
#endif

KB31_FUNCTION kb31_u64 kb31_word_mad(kb31_u64 sum, kb31_u32 a, kb31_u32 b) {
#ifdef __CUDA_ARCH__
  if (!__builtin_is_constant_evaluated())
    return kb31_ptx_mad(sum, a, b);
#endif
  return sum + ((kb31_u64)a * b);
}

// Corrections take a minimum, since the wrong candidate has wrapped around: no branch, and one instruction on
// vector units and on Hopper.
KB31_FUNCTION kb31_u32 kb31_word_min(kb31_u32 a, kb31_u32 b) {
  return a < b ? a : b;
}

// From [0, 2p) to [0, p).
KB31_FUNCTION kb31_u32 kb31_word_lower(kb31_u32 x) {
  return kb31_word_min(x, x - KB31_P);
}

// From [-p, p) to [0, p).
KB31_FUNCTION kb31_u32 kb31_word_raise(kb31_u32 x) {
  return kb31_word_min(x, x + KB31_P);
}

// Montgomery reduction: x / 2^32 mod p, for x below p * 2^32.
KB31_FUNCTION kb31_u32 kb31_word_reduce(kb31_u64 x) {
  const kb31_u32 high = (kb31_u32)(x >> 32);
  const kb31_u32 q = (kb31_u32)x * KB31_P_INVERSE; // x - q * p has a low word of zero
#ifdef __CUDA_ARCH__
  if (!__builtin_is_constant_evaluated())
    return KB31_USE_FP64 ? kb31_word_raise(high - kb31_ptx_high_times_p(q))
                         : kb31_word_lower((kb31_u32)(kb31_ptx_mad(x, 0U - q, KB31_P) >> 32));
#endif
  return kb31_word_raise(high - (kb31_u32)((kb31_u64)q * KB31_P >> 32));
}

// ---- Conversions and constants ----

// From the stored form, which must be below p.
KB31_FUNCTION kb31 kb31_from_mont(kb31_u32 mont) {
  const kb31 a = {mont};
  return a;
}

// Any value is taken, modulo p.
KB31_FUNCTION kb31 kb31_from_u32(kb31_u32 x) {
  return kb31_from_mont(kb31_word_reduce((kb31_u64)x * KB31_R_SQUARED));
}

KB31_FUNCTION kb31 kb31_from_i32(int x) {
  // 2p is above 2^31 and below 2^32, so one addition makes every negative value fit.
  return kb31_from_u32((kb31_u32)x + (x < 0 ? 2 * KB31_P : 0));
}

KB31_FUNCTION kb31 kb31_from_bool(bool x) {
  return kb31_from_mont(x ? KB31_R : 0);
}

// The representative in [0, p).
KB31_FUNCTION kb31_u32 kb31_to_u32(kb31 a) {
  return kb31_word_reduce(a.mont);
}

KB31_FUNCTION kb31 kb31_zero(void) {
  return kb31_from_mont(0);
}

KB31_FUNCTION kb31 kb31_one(void) {
  return kb31_from_mont(KB31_R);
}

KB31_FUNCTION kb31 kb31_two(void) {
  return kb31_from_mont(kb31_word_lower(2 * KB31_R));
}

// ---- Comparison and selection ----

KB31_FUNCTION bool kb31_equal(kb31 a, kb31 b) {
  return a.mont == b.mont;
}

KB31_FUNCTION bool kb31_is_zero(kb31 a) {
  return kb31_equal(a, kb31_zero());
}

KB31_FUNCTION bool kb31_is_one(kb31 a) {
  return kb31_equal(a, kb31_one());
}

KB31_FUNCTION kb31 kb31_select(bool condition, kb31 if_true, kb31 if_false) {
  return kb31_from_mont(condition ? if_true.mont : if_false.mont);
}

KB31_FUNCTION kb31 kb31_zero_if(bool condition, kb31 a) {
  return kb31_select(condition, kb31_zero(), a);
}

// ---- Arithmetic ----

KB31_FUNCTION kb31 kb31_add(kb31 a, kb31 b) {
  return kb31_from_mont(kb31_word_lower(a.mont + b.mont));
}

KB31_FUNCTION kb31 kb31_sub(kb31 a, kb31 b) {
  return kb31_from_mont(kb31_word_raise(a.mont - b.mont));
}

KB31_FUNCTION kb31 kb31_neg(kb31 a) {
  return kb31_sub(kb31_zero(), a);
}

KB31_FUNCTION kb31 kb31_neg_if(bool condition, kb31 a) {
  return kb31_select(condition, kb31_neg(a), a);
}

KB31_FUNCTION kb31 kb31_double(kb31 a) {
  return kb31_add(a, a);
}

KB31_FUNCTION kb31 kb31_halve(kb31 a) {
  return kb31_from_mont((a.mont + (a.mont & 1 ? KB31_P : 0)) >> 1);
}

KB31_FUNCTION kb31 kb31_mul(kb31 a, kb31 b) {
  return kb31_from_mont(kb31_word_reduce(kb31_word_mad(0, a.mont, b.mont)));
}

KB31_FUNCTION kb31 kb31_square(kb31 a) {
  return kb31_mul(a, a);
}

// a^(2^n).
KB31_FUNCTION kb31 kb31_square_n(kb31 a, kb31_u32 n) {
  for (kb31_u32 i = 0; i < n; i++)
    a = kb31_square(a);
  return a;
}

// 0^0 is 1.
KB31_FUNCTION kb31 kb31_pow(kb31 a, kb31_u32 exponent) {
  kb31 power = kb31_select(exponent & 1, a, kb31_one());
  for (exponent >>= 1; exponent != 0; exponent >>= 1) {
    a = kb31_square(a);
    if (exponent & 1)
      power = kb31_mul(power, a);
  }
  return power;
}

// a^(p - 2), so 0 gives 0. In binary the exponent is 6 ones, a zero, and twice 12 ones.
KB31_FUNCTION kb31 kb31_inv(kb31 a) {
  const kb31 ones2 = kb31_mul(kb31_square(a), a);
  const kb31 ones4 = kb31_mul(kb31_square_n(ones2, 2), ones2);
  const kb31 ones6 = kb31_mul(kb31_square_n(ones4, 2), ones2);
  const kb31 ones6_zeros6 = kb31_square_n(ones6, 6);
  const kb31 ones12 = kb31_mul(ones6_zeros6, ones6);
  const kb31 top19 = kb31_mul(kb31_square_n(ones6_zeros6, 7), ones12);
  return kb31_mul(kb31_square_n(top19, 12), ones12);
}

// Division by 0 gives 0.
KB31_FUNCTION kb31 kb31_div(kb31 a, kb31 b) {
  return kb31_mul(a, kb31_inv(b));
}

// a * 2^n, for any n.
KB31_FUNCTION kb31 kb31_shl(kb31 a, kb31_u32 n) {
  return kb31_mul(a, n < 32 ? kb31_from_u32(1U << n) : kb31_pow(kb31_two(), n));
}

// a / 2^n, for any n.
KB31_FUNCTION kb31 kb31_shr(kb31 a, kb31_u32 n) {
  if (n <= 32)
    return kb31_from_mont(kb31_word_reduce((kb31_u64)a.mont << (32 - n)));
  return kb31_mul(a, kb31_pow(kb31_halve(kb31_one()), n));
}

// The value at t of the line through (0, at_zero) and (1, at_one).
KB31_FUNCTION kb31 kb31_lerp(kb31 at_zero, kb31 at_one, kb31 t) {
  return kb31_add(at_zero, kb31_mul(t, kb31_sub(at_one, at_zero)));
}

// An element of order 2^log_order. There is none above KB31_TWO_ADICITY, and the result is then 0.
KB31_FUNCTION kb31 kb31_root_of_unity(kb31_u32 log_order) {
  if (log_order > KB31_TWO_ADICITY)
    return kb31_zero();
  return kb31_pow(kb31_from_u32(KB31_GENERATOR), (KB31_P - 1) >> log_order);
}

// ---- The lazy accumulator ----

KB31_FUNCTION kb31_acc kb31_acc_from_words(kb31_u32 high, kb31_u32 low) {
  const kb31_acc sum = {(kb31_u64)high << 32 | low};
  return sum;
}

// From any number below 2p * 2^32, which leaves room for two products on top of an accumulator, or four
// alone.
KB31_FUNCTION kb31_acc kb31_acc_lower(kb31_u64 x) {
  return kb31_acc_from_words(kb31_word_lower((kb31_u32)(x >> 32)), (kb31_u32)x);
}

KB31_FUNCTION kb31_acc kb31_acc_from(kb31 a) {
  return kb31_acc_from_words(a.mont, 0);
}

KB31_FUNCTION kb31_acc kb31_acc_product(kb31 a, kb31 b) {
  const kb31_acc product = {kb31_word_mad(0, a.mont, b.mont)};
  return product;
}

// sum + a * b.
KB31_FUNCTION kb31_acc kb31_acc_mad(kb31_acc sum, kb31 a, kb31 b) {
  return kb31_acc_lower(kb31_word_mad(sum.wide, a.mont, b.mont));
}

KB31_FUNCTION kb31_acc kb31_acc_add(kb31_acc a, kb31_acc b) {
  return kb31_acc_lower(a.wide + b.wide);
}

KB31_FUNCTION kb31_acc kb31_acc_sub(kb31_acc a, kb31_acc b) {
  const kb31_u64 difference = a.wide - b.wide;
  return kb31_acc_from_words(kb31_word_raise((kb31_u32)(difference >> 32)), (kb31_u32)difference);
}

KB31_FUNCTION kb31 kb31_acc_reduce(kb31_acc sum) {
  return kb31_from_mont(kb31_word_reduce(sum.wide));
}

// ---- Memory ----

KB31_FUNCTION kb31 kb31_load(const KB31_MEMORY kb31 *array, size_t index) {
  return kb31_from_mont(array[index].mont);
}

KB31_FUNCTION void kb31_store(KB31_MEMORY kb31 *array, size_t index, kb31 a) {
  array[index].mont = a.mont;
}

// sum + a[0] + a[stride] + ..., over count elements.
KB31_FUNCTION kb31_acc kb31_acc_add_strided(kb31_acc sum, const KB31_MEMORY kb31 *a, size_t stride,
                                            size_t count) {
  for (size_t i = 0; i < count; i++)
    sum = kb31_acc_add(sum, kb31_acc_from(kb31_load(a, i * stride)));
  return sum;
}

// The sum of a[i * a_stride] * b[i * b_stride] over i below count.
KB31_FUNCTION kb31 kb31_dot_strided(const KB31_MEMORY kb31 *a, size_t a_stride, const KB31_MEMORY kb31 *b,
                                    size_t b_stride, size_t count) {
  kb31_u64 sum = 0;
  for (size_t i = 0; i < count; i++) {
    if (i >= 4 && i % 2 == 0)
      sum = kb31_acc_lower(sum).wide;
    sum = kb31_word_mad(sum, a[i * a_stride].mont, b[i * b_stride].mont);
  }
  // Two products are below p * 2^32 already.
  return kb31_from_mont(kb31_word_reduce(count > 2 ? kb31_acc_lower(sum).wide : sum));
}

KB31_FUNCTION kb31 kb31_dot(const KB31_MEMORY kb31 *a, const KB31_MEMORY kb31 *b, size_t count) {
  return kb31_dot_strided(a, 1, b, 1, count);
}

// ---- Lanes: device code only, and every lane of the warp or sub-group must make the call ----

#if defined(__HIP__)
#define KB31_SHUFFLE_XOR(word, mask) __shfl_xor(word, (int)(mask))
#elif defined(__CUDACC__)
#define KB31_SHUFFLE_XOR(word, mask) __shfl_xor_sync(0xffffffffU, word, (int)(mask))
#elif defined(cl_khr_subgroup_shuffle)
#define KB31_SHUFFLE_XOR(word, mask) sub_group_shuffle_xor(word, mask)
#endif

#ifdef KB31_SHUFFLE_XOR
// The element of the lane whose number is the caller's xor lane_mask.
KB31_DEVICE_FUNCTION kb31 kb31_shuffle_xor(kb31 a, kb31_u32 lane_mask) {
  return kb31_from_mont(KB31_SHUFFLE_XOR(a.mont, lane_mask));
}

// Gives each lane the sum over its group of width lanes; width is a power of two, at most the warp's size.
KB31_DEVICE_FUNCTION kb31 kb31_warp_sum(kb31 a, kb31_u32 width) {
  for (kb31_u32 lane_mask = width / 2; lane_mask != 0; lane_mask /= 2)
    a = kb31_add(a, kb31_shuffle_xor(a, lane_mask));
  return a;
}
#endif

#endif
