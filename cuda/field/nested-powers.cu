// nvcc finishes with a loop of powers inside a loop. It takes a second if it does, so the test has a short
// time limit of its own.
// RUN: timeout 15 %nvcc -ptx %s -o %t
// rule: field.compile-ends

#define POWER_SPECIFIER
#include "Inputs/root-of-unity.cuh"
