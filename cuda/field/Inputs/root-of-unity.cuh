// A power of a root of unity, one bit of the exponent at a time. POWER_SPECIFIER is the test's to define.
constexpr unsigned prime = 2130706433U;
__device__ unsigned mul(unsigned a, unsigned b) { return (unsigned long long)a * b % prime; }
__device__ POWER_SPECIFIER unsigned power(unsigned a, unsigned exponent) {
  unsigned result = 1;
  for (unsigned bit = 1U << 31; bit != 0; bit >>= 1)
    result = mul(mul(result, result), exponent & bit ? a : 1);
  return result;
}
__global__ void twiddle(unsigned *out, unsigned place) {
  unsigned x = 1;
  for (unsigned bit = 0; place >> bit != 0; bit++)
    if (place >> bit & 1)
      x = mul(x, power(3, (prime - 1) >> (bit + 1)));
  *out = x;
}
