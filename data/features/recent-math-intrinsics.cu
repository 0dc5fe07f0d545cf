// The toolkit documents __tanhf and the __nv_bswap family. This asks for its version, because a
// probe that called them would excuse a compiler that fails to declare them.
#ifdef __CUDACC_VER_MAJOR__
#define TOOLKIT (__CUDACC_VER_MAJOR__ * 1000 + __CUDACC_VER_MINOR__ * 10)
#else
#define TOOLKIT CUDA_VERSION
#endif
#if TOOLKIT < 12080
#error "missing"
#endif
