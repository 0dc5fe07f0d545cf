// Sub-group election and votes among active work-items.
#ifndef cl_khr_subgroup_non_uniform_vote
#error "missing"
#endif
