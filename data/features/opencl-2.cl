// OpenCL C 2.0 or later.
#if __OPENCL_C_VERSION__ < 200
#error "missing"
#endif
