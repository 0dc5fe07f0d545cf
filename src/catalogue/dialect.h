// The languages that a case can be compiled as.
#pragma once
#include <glib.h>

typedef enum { DIALECT_CUDA, DIALECT_HIP, DIALECT_OPENCL, DIALECT_C, DIALECT_COUNT } Dialect;

#define DIALECT_BIT(dialect) (1u << (dialect))
#define ALL_DIALECTS (DIALECT_BIT(DIALECT_COUNT) - 1)

typedef struct {
  const char *name;
  const char *extension;
  const char *language;     // clang's -x
  const char *default_arch; // NULL where there is no choice
  const char *arch_pattern;
} DialectInfo;
extern const DialectInfo dialects[DIALECT_COUNT];

// These give DIALECT_COUNT for none. A name may be the dialect's own or clang's for -x.
Dialect dialect_named(const char *name);
Dialect dialect_of_path(const char *path);
Dialect dialect_of_arch(const char *arch);

// The DIALECT_BIT of each name in the comma-separated list; 0 with an error for an unknown name, or for none.
guint dialects_parse(const char *list, GError **error);

// The entry of the comma-separated list, which may be NULL, that is for the dialect; or NULL.
char *arch_for_dialect(const char *list, Dialect dialect);
gboolean arch_list_check(const char *list, GError **error);
