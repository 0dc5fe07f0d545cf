// Sub-group ballots.
#ifndef cl_khr_subgroup_ballot
#error "missing"
#endif
