// Half precision.
#ifndef cl_khr_fp16
#error "missing"
#endif
