// clang's warning about overloads that nvcc refuses.
#if !__has_warning("-Wnvcc-compat")
#error "missing"
#endif
