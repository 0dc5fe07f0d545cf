// OpenCL C has atomic types, but not C11's keyword. Syntax errors cannot share a compile.
// RUN: %check %s -- -cl-std=CL1.2
// RUN: %check %s -- -cl-std=CL2.0
// RUN: %check %s -- -cl-std=CL3.0

// case: atomic-qualifier
// rule: cl-sync.atomic-keyword
void f(void) { _Atomic int counter; } // expect-error: undeclared

// case: atomic-in-a-type-name
// rule: cl-sync.atomic-keyword
int size(void) { return sizeof(_Atomic int); } // expect-error: undeclared

// case: atomic-type-name
// rule: cl-sync.atomic-keyword
// needs: opencl-2
typedef atomic_int counter;
int size(void) { return sizeof(atomic_int); }
