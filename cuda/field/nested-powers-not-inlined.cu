// The twin of nested-powers.cu, with the inner loop kept out of the outer one.
// RUN: %check %s
// rule: field.compile-ends

#define POWER_SPECIFIER __noinline__
#include "Inputs/root-of-unity.cuh"
