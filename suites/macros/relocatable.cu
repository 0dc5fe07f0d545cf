// Macros under relocatable device code.
// RUN: %check --batch %s -- -std=c++17 -fgpu-rdc
// clang's new offload driver needs a packaging tool that not every distribution of it has.
// dialects: cuda, hip

#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define HOST_PASS(...)
#else
#define HOST_PASS(...) __VA_ARGS__
#endif

// case: clang-rdc
// rule: hip.rdc-macro
// needs: hip
namespace clang_rdc {
static_assert(__CLANG_RDC__ == 1);
}

// case: function-only-in-host-pass
// rule: arch.rdc-definition-presence
// needs: host-code
// expect-any
namespace function_only_in_host_pass {
HOST_PASS(void f() {})
}

// case: variable-only-in-host-pass
// rule: arch.rdc-definition-presence
// needs: host-code
// expect-any
namespace variable_only_in_host_pass {
HOST_PASS(__device__ int value;)
}
