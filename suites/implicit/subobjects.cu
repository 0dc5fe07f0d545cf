// A special member cannot run where that of a base or a member cannot. The accepted twins are in
// special-members.cu. Compilers blame different lines for an implicit call, so the classes and their
// use share a line; nvcc may even blame other code, so each case is compiled alone.
// RUN: %check %s -- -std=c++17
// dialects: cuda, hip
// needs: host-code

// case: kernel-constructs-over-host-base
// rule: implicit.special-member-from-callers
struct Base { Base() {} }; struct S : Base {}; __global__ void kernel() { S s; } // expect-error: wrong-side

// case: host-constructs-over-device-base
// rule: implicit.special-member-from-callers
struct Base { __device__ Base() {} }; struct S : Base {}; void host() { S s; } // expect-error: wrong-side

// case: kernel-copies-over-host-member
// rule: implicit.special-member-from-callers
struct M { M(const M &) {} }; struct S { M m; }; __global__ void kernel(S *p) { S s(*p); } // expect-error: wrong-side

// case: kernel-assigns-over-host-member
// rule: implicit.special-member-from-callers
struct M { void operator=(const M &) {} }; struct S { M m; }; __global__ void kernel(S *p) { p[0] = p[1]; } // expect-error: wrong-side

// case: host-assigns-over-device-member
// rule: implicit.special-member-from-callers
struct M { __device__ void operator=(const M &) {} }; struct S { M m; }; void host(S *p) { p[0] = p[1]; } // expect-error: wrong-side

// case: kernel-uses-defaulted-over-host-member
// rule: implicit.defaulted-from-callers
struct M { M() {} }; struct S { M m; S() = default; }; __global__ void kernel() { S s; } // expect-error: wrong-side

// case: kernel-destroys-over-host-member
// rule: implicit.destructor-from-subobjects
struct M { ~M() {} }; struct S { M m; }; __global__ void kernel() { S s; } // expect-error: wrong-side

// case: host-destroys-over-device-member
// rule: implicit.destructor-from-subobjects
struct M { __device__ ~M() {} }; struct S { M m; }; void host() { S s; } // expect-error: wrong-side

// case: kernel-destroys-conflicting-members
// rule: implicit.destructor-subobject-conflict
// needs: nvcc
// For clang, see cuda/implicit/conflicting-destructors.cu.
struct A { ~A() {} }; struct B { __device__ ~B() {} }; struct S { A a; B b; }; __global__ void kernel() { S s; } // expect-error: wrong-side

// case: written-destructor-over-host-member
// rule: exec.device-calls-host
struct M { ~M() {} }; struct S { M m; __device__ ~S() {} }; __global__ void kernel() { S s; } // expect-error: wrong-side

// case: written-destructor-over-device-member
// rule: exec.host-calls-device
struct M { __device__ ~M() {} }; struct S { M m; ~S() {} }; void host() { S s; } // expect-error: wrong-side

// case: written-constructor-over-host-member
// rule: exec.device-calls-host
struct M { M() {} }; struct S { M m; __device__ S() {} }; __global__ void kernel() { S s; } // expect-error: wrong-side

// case: kernel-uses-inherited-host-constructor
// rule: implicit.inherited-constructor
struct Base { Base(int) {} }; struct S : Base { using Base::Base; }; __global__ void kernel() { S s(1); } // expect-error: wrong-side

// case: host-uses-inherited-device-constructor
// rule: implicit.inherited-constructor
struct Base { __device__ Base(int) {} }; struct S : Base { using Base::Base; }; void host() { S s(1); } // expect-error: wrong-side

// case: inherited-constructor-over-host-member
// rule: implicit.inherited-constructor
struct Base { __device__ Base(int) {} };
struct M { M() {} }; struct S : Base { using Base::Base; M m; }; __global__ void kernel() { S s(1); } // expect-error: wrong-side

// case: implicit-destructor-over-host-in-kernel
// rule: implicit.destructor-from-subobjects
struct Base { virtual ~Base() {} __host__ __device__ static void operator delete(void *) {} }; struct S : Base {}; __global__ void kernel() { S s; } // expect-error: wrong-side
