// Operations on whole arrays of field elements. In C and C++ they use AVX2 if the processor has it, with no
// flag. The output may be one of the inputs, but may not overlap one in any other way.
#ifndef KB31_ARRAY_H
#define KB31_ARRAY_H

#include "kb31.h"

// KB31_VECTOR_PART(count) is how many leading elements KB31_VECTOR(statement) deals with.
#if defined(__x86_64__) && defined(__GNUC__) && !defined(__CUDACC__) && !defined(__HIP__) &&                 \
    !defined(KB31_OPENCL)
#include "kb31_avx2.h"
#define KB31_VECTOR_PART(count) (__builtin_cpu_supports("avx2") ? (count) - ((count) % KB31_AVX2_LANES) : 0)
#define KB31_VECTOR(statement) statement
#else
#define KB31_VECTOR_PART(count) 0
#define KB31_VECTOR(statement)
#endif

KB31_INLINE void kb31_array_add(KB31_MEMORY kb31 *out, const KB31_MEMORY kb31 *a, const KB31_MEMORY kb31 *b,
                                size_t count) {
  const size_t done = KB31_VECTOR_PART(count);
  KB31_VECTOR(if (done) kb31_avx2_add(out, a, b, done));
  for (size_t i = done; i < count; i++)
    kb31_store(out, i, kb31_add(kb31_load(a, i), kb31_load(b, i)));
}

KB31_INLINE void kb31_array_sub(KB31_MEMORY kb31 *out, const KB31_MEMORY kb31 *a, const KB31_MEMORY kb31 *b,
                                size_t count) {
  const size_t done = KB31_VECTOR_PART(count);
  KB31_VECTOR(if (done) kb31_avx2_sub(out, a, b, done));
  for (size_t i = done; i < count; i++)
    kb31_store(out, i, kb31_sub(kb31_load(a, i), kb31_load(b, i)));
}

KB31_INLINE void kb31_array_mul(KB31_MEMORY kb31 *out, const KB31_MEMORY kb31 *a, const KB31_MEMORY kb31 *b,
                                size_t count) {
  const size_t done = KB31_VECTOR_PART(count);
  KB31_VECTOR(if (done) kb31_avx2_mul(out, a, b, done));
  for (size_t i = done; i < count; i++)
    kb31_store(out, i, kb31_mul(kb31_load(a, i), kb31_load(b, i)));
}

KB31_INLINE void kb31_array_scale(KB31_MEMORY kb31 *out, const KB31_MEMORY kb31 *a, kb31 factor,
                                  size_t count) {
  const size_t done = KB31_VECTOR_PART(count);
  KB31_VECTOR(if (done) kb31_avx2_scale(out, a, factor, done));
  for (size_t i = done; i < count; i++)
    kb31_store(out, i, kb31_mul(kb31_load(a, i), factor));
}

// The same value as kb31_dot, which is the one for short, constant lengths.
KB31_INLINE kb31 kb31_array_dot(const KB31_MEMORY kb31 *a, const KB31_MEMORY kb31 *b, size_t count) {
  const size_t done = KB31_VECTOR_PART(count);
  kb31 sum = kb31_dot(a + done, b + done, count - done);
  KB31_VECTOR(if (done) sum = kb31_add(sum, kb31_avx2_dot(a, b, done)));
  return sum;
}

#endif
