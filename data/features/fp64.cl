// Double precision.
#ifndef cl_khr_fp64
#error "missing"
#endif
