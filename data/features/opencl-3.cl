// OpenCL C 3.0 or later.
#if __OPENCL_C_VERSION__ < 300
#error "missing"
#endif
