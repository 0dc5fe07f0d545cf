#include "steps/device.h"

#include "device/verdict.h"
#include "families/runtime.h"
#include "support/files.h"
#include "support/text.h"

#include <stdlib.h>
#include <string.h>

#define HIP_LIBRARIES                                                                                        \
  "libamdhip64.so:/opt/rocm/lib/libamdhip64.so:libamdhip64.so.7:libamdhip64.so.6:libamdhip64.so.5"

Runtime runtime_of(const Toolchain *toolchain) {
  if (toolchain->unlinked)
    return (Runtime){0};
  switch (toolchain->dialect) {
  case DIALECT_CUDA:
    return (Runtime){"cuda", "libcuda.so.1", TRUE};
  case DIALECT_HIP:
    return (Runtime){"hip", HIP_LIBRARIES, TRUE};
  case DIALECT_OPENCL:
    if (!toolchain->family->library_pattern)
      return (Runtime){0};
    return (Runtime){"opencl", toolchain->spec, !toolchain->family->runs_on_cpu};
  default:
    return (Runtime){"c", "-", FALSE};
  }
}

static Device *look_for_gpu(Runtime runtime) {
  g_autoptr(Scratch) scratch = scratch_new();
  g_autoptr(Process) process = process_run(
      (char *[]){(char *)device_program(), "find", (char *)runtime.backend, (char *)runtime.library, NULL},
      &(ProcessOptions){.scratch = scratch});
  Device *device = g_new0(Device, 1);
  device->arch = process_succeeded(process) ? capture("^((?:sm_|gfx)\\w+)$", process->output) : NULL;
  if (!device->arch) {
    g_autofree char *error = capture("error: (.*)", process->output);
    device->absence = error ? g_steal_pointer(&error) : process_describe(process);
    device->is_faulty = process->end != PROCESS_EXITED || process->code != DEVICE_EXIT_ABSENT;
  }
  return device;
}

const Device *device_here(Runtime runtime) {
  // An OpenCL runtime that has passed its canaries has a device.
  static const Device any = {.arch = ""};
  static Device *nvidia, *amd;
  Device **gpu = g_str_equal(runtime.backend, "cuda")  ? &nvidia
                 : g_str_equal(runtime.backend, "hip") ? &amd
                                                       : NULL;
  if (gpu && !*gpu)
    *gpu = look_for_gpu(runtime);
  return gpu ? *gpu : &any;
}

// What CUDA code may use on one architecture it may use on every later one, unless the name has a suffix.
// AMD's architectures are not ordered, so one that was asked for is kept.
const char *arch_to_run_on(const Plan *plan, const char *gpu) {
  const Target *target = plan->target;
  if (target->toolchain->dialect == DIALECT_HIP) {
    g_autofree char *named = arch_for_dialect(plan->settings->arch, DIALECT_HIP);
    g_autofree char *chosen = arch_for_dialect(plan->session->options.arch, DIALECT_HIP);
    return named || chosen ? target->arch : gpu;
  }
  if (target->toolchain->dialect != DIALECT_CUDA)
    return target->arch;
  char *suffix = NULL;
  long wanted = strtol(strchr(target->arch, '_') + 1, &suffix, 10);
  return !*suffix && wanted <= strtol(strchr(gpu, '_') + 1, NULL, 10) ? gpu : target->arch;
}

static char *toolkit_file(const Toolchain *toolchain, const char *pattern) {
  g_autoptr(GPtrArray) found = words_new();
  if (toolchain->dialect == DIALECT_CUDA && toolchain->sdk)
    add_matching_paths(found, toolchain->sdk, pattern);
  return g_strdup(found->pdata[0]);
}

char *cuda_tool(const Toolchain *toolchain, const char *name) {
  g_autofree char *pattern = g_strconcat("{,../../}bin/", name, NULL);
  return toolkit_file(toolchain, pattern);
}

char *cuda_runtime_library(const Toolchain *toolchain) {
  return toolkit_file(toolchain, LIBRARY_FOLDERS "libcudart.so.{[0-9][0-9],11.0}");
}
