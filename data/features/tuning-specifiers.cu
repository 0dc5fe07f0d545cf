// The toolkit has __maxnreg__, __inline_hint__ and __nv_pure__. This asks for its version, because a
// probe that used them would excuse a compiler that mishandles them.
#ifdef __CUDACC_VER_MAJOR__
#define TOOLKIT (__CUDACC_VER_MAJOR__ * 1000 + __CUDACC_VER_MINOR__ * 10)
#else
#define TOOLKIT CUDA_VERSION
#endif
#if TOOLKIT < 12040
#error "missing"
#endif
