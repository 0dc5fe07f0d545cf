// OpenCL C 1.2 or later.
#if __OPENCL_C_VERSION__ < 120
#error "missing"
#endif
