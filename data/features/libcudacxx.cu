// libcu++ is on the include path; since CUDA 13 it has a folder of its own, which only nvcc adds.
#if !__has_include(<cuda/std/cmath>)
#error "missing"
#endif
