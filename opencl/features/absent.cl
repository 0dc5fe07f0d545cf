// What is refused where a feature is not claimed. The accepted twins are in optional.cl, sync/ and
// address-spaces/unqualified-pointers-by-target.cl. clang's targets gain features with each release, so -cl-ext fixes
// the set; an OpenCL runtime does not get that flag, and is judged on what its device lacks.
// RUN: %check --batch %s -- -cl-std=CL1.2 -cl-ext=-all
// RUN: %check --batch %s -- -cl-std=CL3.0 -cl-ext=-all
// RUN: %check --batch %s -- -cl-std=CL3.0 -cl-ext=-all,+__opencl_c_images,+__opencl_c_atomic_order_seq_cst

#define GROUP memory_scope_work_group

// case: reported-cast-without-generic
// rule: cl-as.named-to-named-cast
// needs: !generic-address-space
__kernel void reported_cast_without_generic(__global const int *words, __global uchar *out) {
  const uchar *bytes = (const uchar *)words; // expect-error: address-space
  *out = bytes[0];
}

// case: local-to-void-without-generic
// rule: cl-as.named-to-named-implicit
// needs: !generic-address-space
void *local_to_void_without_generic(local int *p) { return p; } // expect-error: address-space

// case: field-without-generic
// rule: cl-as.named-to-named-implicit
// needs: !generic-address-space
struct field_without_generic_span { float *data; };
void field_without_generic(struct field_without_generic_span *span, global float *p) {
  span->data = p; // expect-error: address-space
}

// case: private-argument-without-generic
// rule: cl-as.pointee-default-private
// needs: !generic-address-space
private int *private_argument_without_generic(int *p) { return p; }

// case: acquire-load-refused
// rule: cl-sync.acquire-release-feature
// needs: opencl-3, !atomic-acq-rel
// Fences take acquire and release on every device, so the names are always declared.
int acquire_load_refused(global atomic_int *p) {
  return atomic_load_explicit(p, memory_order_acquire, GROUP); // expect-error: unsupported
}

// case: release-store-refused
// rule: cl-sync.acquire-release-feature
// needs: opencl-3, !atomic-acq-rel
void release_store_refused(global atomic_int *p) {
  atomic_store_explicit(p, 1, memory_order_release, GROUP); // expect-error: unsupported
}

// case: seq-cst-load-refused
// rule: cl-sync.seq-cst-feature
// needs: opencl-3, !atomic-seq-cst
int seq_cst_load_refused(global atomic_int *p) {
  return atomic_load_explicit(p, memory_order_seq_cst, GROUP); // expect-error: undeclared
}

// case: device-scope-refused
// rule: cl-sync.scope-features
// needs: opencl-3, !atomic-scope-device
int device_scope_refused(global atomic_int *p) {
  return atomic_load_explicit(p, memory_order_relaxed, memory_scope_device); // expect-error: undeclared
}

// case: all-devices-scope-refused
// rule: cl-sync.scope-features
// needs: opencl-3, !atomic-scope-all-devices
int all_devices_scope_refused(global atomic_int *p) {
  return atomic_load_explicit(p, memory_order_relaxed, memory_scope_all_svm_devices); // expect-error: undeclared
}

// case: short-store-without-seq-cst
// rule: cl-sync.short-form-features
// needs: opencl-3, !atomic-seq-cst
void short_store_without_seq_cst(global atomic_int *p) { (void)atomic_store(p, 1); } // expect-error: undeclared

// case: short-store-without-device-scope
// rule: cl-sync.short-form-features
// needs: opencl-3, atomic-seq-cst, !atomic-scope-device
void short_store_without_device_scope(global atomic_int *p) {
  (void)atomic_store(p, 1); // expect-error: undeclared
}

// case: scope-omitted-without-device-scope
// rule: cl-sync.atomic-defaults
// needs: opencl-3, !atomic-scope-device
void scope_omitted_without_device_scope(global atomic_int *p) {
  atomic_store_explicit(p, 1, memory_order_relaxed); // expect-error: no-match
}

// case: query-refused
// rule: cl-sync.subgroups-need-support
// needs: !subgroups
uint query_refused(void) { return get_sub_group_local_id(); } // expect-error: undeclared

// case: lanes-meet-refused
// rule: cl-sync.subgroups-need-support
// needs: !subgroups
void lanes_meet_refused(void) { sub_group_barrier(CLK_LOCAL_MEM_FENCE); } // expect-error: undeclared

// case: reduction-refused
// rule: cl-sync.subgroups-need-support
// needs: !subgroups
int reduction_refused(int i) { return sub_group_reduce_add(i); } // expect-error: undeclared

// case: ballot-refused
// rule: cl-sync.ballot-needs-extension
// needs: !subgroup-ballot
void ballot_refused(int i) { sub_group_ballot(i); } // expect-error: undeclared

// case: elect-refused
// rule: cl-sync.elect
// needs: !subgroup-non-uniform-vote
void elect_refused(void) { sub_group_elect(); } // expect-error: undeclared

// case: shuffle-refused
// rule: cl-sync.shuffle
// needs: !subgroup-shuffle
void shuffle_refused(float f, uint lane) { sub_group_shuffle(f, lane); } // expect-error: undeclared

// case: image-parameter-refused
// rule: cl-feature.images
// needs: opencl-3, !images
void image_parameter_refused(image2d_t image) {} // expect-error: unsupported

// case: write-3d-image-refused
// rule: cl-feature.3d-image-writes
// needs: images, !3d-image-writes
void write_3d_image_refused(write_only image3d_t image) {} // expect-error: unsupported

// case: read-write-image-refused
// rule: cl-feature.read-write-images
// needs: images, !read-write-images
void read_write_image_refused(read_write image2d_t image) {} // expect-error: unsupported

// case: program-scope-variable-refused
// rule: cl-as.program-scope-needs-constant
// needs: !program-scope-globals
global int program_scope_variable_refused; // expect-error: address-space

// case: static-global-refused
// rule: cl-as.program-scope-needs-constant
// needs: opencl-3, !program-scope-globals
void static_global_refused(void) { static global int calls; } // expect-error: address-space

// case: work-group-collective-refused
// rule: cl-feature.work-group-collectives
// needs: !work-group-collectives
int work_group_collective_refused(int i) { return work_group_reduce_add(i); } // expect-error: undeclared

// case: intel-block-read-refused
// rule: cl-feature.macro-means-support
// needs: !intel-subgroups
uint intel_block_read_refused(const global uint *p) {
  return intel_sub_group_block_read(p); // expect-error: undeclared
}

// case: always-available
// rule: cl-sync.short-form-features
// needs: opencl-3
void always_available(global atomic_int *p) {
  atomic_store_explicit(p, atomic_load_explicit(p, memory_order_relaxed, GROUP), memory_order_relaxed, GROUP);
  atomic_work_item_fence(CLK_LOCAL_MEM_FENCE, memory_order_acq_rel, GROUP);
}
