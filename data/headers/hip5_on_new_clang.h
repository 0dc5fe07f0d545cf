// Supplies what the HIP 5 headers expect of clang, and newer releases no longer give.
#ifndef __AMDGCN_WAVEFRONT_SIZE
#if defined(__GFX10__) || defined(__GFX11__) || defined(__GFX12__)
#define __AMDGCN_WAVEFRONT_SIZE 32
#else
#define __AMDGCN_WAVEFRONT_SIZE 64
#endif
#endif

extern "C" {
__attribute__((device, const)) double __ocml_ceil_f64(double);
__attribute__((device, const)) double __ocml_floor_f64(double);
__attribute__((device, const)) double __ocml_rint_f64(double);
}
