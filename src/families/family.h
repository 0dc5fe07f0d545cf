// All that is particular to one family of compilers. A new family is one file, a row in family.c and its
// messages.
#pragma once
#include "invoke/target.h"
#include "support/process.h"
#include "toolchains/spec.h"

typedef enum {
  PRODUCT_OBJECT, // what a case means
  PRODUCT_DEVICE_ASM,
  PRODUCT_DEVICE_IR,
  PRODUCT_HOST_ASM,
  PRODUCT_IMAGE, // device code that a driver loads; for C, a shared object
  PRODUCT_PROGRAM,
} Product;

typedef struct {
  const Target *target;
  Product product;
  const char *source, *output;
  const char *quote_folder; // where #include "..." looks, if that is not beside the source; or NULL
  gboolean to_be_read;      // adds the flags that change only how diagnostics are printed
  char *const *units;       // further sources of a program, named from the quote folder; or NULL
} Job;

// nvcc and NVRTC come in one install.
#define CUDA_PACKAGES "cuda-nvcc cuda-cudart-dev cuda-nvrtc-dev cuda-cccl libcurand-dev cuda-version=VERSION"
#define CUDA_RELEASES "12.0", "12.1", "12.2", "12.4", "12.6", "12.8", "12.9", "13.0", "13.1", "13.2"

// -Bsymbolic keeps a case's own function from being replaced by the C library's of the same name.
#define C_IMAGE_FLAGS "-shared -fPIC -Wl,-Bsymbolic,-z,defs"

struct Family {
  const char *name;
  const char *front_end;      // a second tag
  const char *message_tables; // files of data/diagnostics, comma-separated
  guint dialects;
  gboolean device_only;
  gboolean runs_on_cpu; // of an OpenCL runtime
  gboolean uses_shell;  // it hands its arguments to a shell

  const char *only_arch;        // set where the architecture cannot be chosen
  const char *error_limit_flag; // lifts the limit on errors in a shared compile, where the compiler takes it

  const char *files;           // a shell pattern below a prefix
  const char *library_pattern; // a regular expression for the path, where the compiler is a library
  const char *version_pattern; // captures the version from its banner
  int release_parts;           // how many numbers of the version name a release
  const char *installed_as;    // names our folders of it
  const char *packages[2];     // sets of conda-forge packages to try, with VERSION in them
  const char *releases[16];    // those known to exist, the oldest first
  const char *elsewhere;       // how to get it without conda

  // Whether the commands that the driver lists for -###, which start this front end, may be run in its place.
  // They may not if the driver is someone's wrapper, which could do anything else. NULL rules out precompiled
  // headers.
  gboolean (*may_bypass)(const char *driver, const char *front_end);

  // Prints the banner. NULL means PATH --version.
  Process *(*ask_version)(const char *path);

  // Appends at least one toolchain: the ways to set the compiler up for the dialect, the best first.
  gboolean (*add_setups)(const Compiler *compiler, Dialect dialect, const Spec *spec, GPtrArray *setups,
                         GError **error);

  // Appends the commands, each a list of words, to run in turn. Appends none if it cannot make that product.
  void (*add_commands)(const Job *job, GPtrArray *commands);
};

extern const Family clang_family, nvcc_family, hipcc_family, gcc_family;
extern const Family nvrtc_family, hiprtc_family, pocl_family, nvidia_opencl_family;
extern const Family *const families[];

const Family *family_named(const char *name);
char *family_names(void);
const char *family_newest_release(const Family *family);

// The commands of the job; empty if its toolchain cannot make the product.
GPtrArray *job_commands(const Job *job);
GPtrArray *commands_new(void);

// Appends a command that so far holds the toolchain's own words, and gives it.
GPtrArray *job_start_command(const Job *job, GPtrArray *commands);

// Appends the job's sources, as that language, and its output.
void job_add_files(const Job *job, const char *language, GPtrArray *command);
