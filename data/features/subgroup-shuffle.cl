// Sub-group shuffles.
#ifndef cl_khr_subgroup_shuffle
#error "missing"
#endif
