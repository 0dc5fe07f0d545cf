// The architecture has the float2 intrinsics and quad precision.
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 1000
#error "missing"
#endif
