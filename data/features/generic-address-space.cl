// The generic address space: part of OpenCL C 2.0, and optional from 3.0.
#if __OPENCL_C_VERSION__ != 200 && !defined(__opencl_c_generic_address_space)
#error "missing"
#endif
