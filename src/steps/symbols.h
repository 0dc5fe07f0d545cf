// Reads kernels and data out of PTX, and out of AMDGPU and host assembly.
#pragma once
#include <glib.h>

// From each kernel's symbol to its code. In PTX that starts with the parameter declarations.
GHashTable *symbols_kernels(const char *assembly);

// The argument list in an AMDGPU kernel's metadata, or NULL.
char *symbols_kernel_arguments(const char *assembly, const char *symbol);

// The initial bytes of a variable in hexadecimal, or NULL if some are not plain numbers or text, or there are
// over 2^20.
char *symbols_bytes(const char *assembly, const char *symbol);
