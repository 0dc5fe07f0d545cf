// libcu++ is on the include path; conda-forge packs it apart from the compiler.
#if !__has_include(<cuda/std/cmath>)
#error "missing"
#endif
