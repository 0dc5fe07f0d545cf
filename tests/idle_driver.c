// Stands in for libcuda and libamdhip64: a GPU that loads real device code and runs none of it. GPU names its
// architecture (90, gfx1100), or is "faulty" for a driver that fails. The image that it loaded last is copied
// to the file LOADED.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CAPABILITY_MAJOR = 75, NOT_FOUND = 500, UNKNOWN = 999 };
enum { LARGEST_IMAGE = 1 << 20, NAME_OFFSET = 400, NAME_SIZE = 256 };

static char image[LARGEST_IMAGE];
static size_t image_size;

static const char *setting(const char *name) {
  const char *value = getenv(name);
  return value ? value : "";
}

static int idle(void) {
  return strcmp(setting("GPU"), "faulty") == 0 ? UNKNOWN : 0;
}

static int load(void **module, const char *path) {
  FILE *input = fopen(path, "rb");
  if (!input)
    return UNKNOWN;
  image_size = fread(image, 1, sizeof image, input);
  fclose(input);
  *module = image;
  FILE *copy = fopen(setting("LOADED"), "wb");
  if (!copy)
    return UNKNOWN;
  fwrite(image, 1, image_size, copy);
  return fclose(copy);
}

static int find(void **function, void *module, const char *name) {
  *function = memmem(module, image_size, name, strlen(name) + 1);
  return *function ? 0 : NOT_FOUND;
}

static int allocate(void **buffer, size_t size) {
  *buffer = malloc(size);
  return 0;
}

static int copy(void *destination, const void *source, size_t size) {
  memcpy(destination, source, size);
  return 0;
}

static int get_attribute(int *value, int attribute) {
  int architecture = (int)strtol(setting("GPU"), NULL, 10);
  *value = attribute == CAPABILITY_MAJOR ? architecture / 10 : architecture % 10;
  return 0;
}

static int get_properties(char *properties) {
  snprintf(properties + NAME_OFFSET, NAME_SIZE, "%s:xnack-", setting("GPU"));
  return 0;
}

// NVRTC asks the driver for its cache.
static int refuse_table(void) {
  return NOT_FOUND;
}

static const char *error_name(void) {
  return "unknown";
}

#define EXPORT(name, function) __typeof__(function)(name) __attribute__((alias(#function)))
#define EXPORT_BOTH(cuda, hip, function)                                                                     \
  EXPORT(cuda, function);                                                                                    \
  EXPORT(hip, function)
EXPORT(cuDeviceGet, idle);
EXPORT(cuDevicePrimaryCtxRetain, idle);
EXPORT(cuCtxSetCurrent, idle);
EXPORT(cuGetErrorName, idle);
EXPORT_BOTH(cuInit, hipGetDeviceCount, idle);
EXPORT_BOTH(cuModuleLoad, hipModuleLoad, load);
EXPORT_BOTH(cuModuleUnload, hipModuleUnload, idle);
EXPORT_BOTH(cuModuleGetFunction, hipModuleGetFunction, find);
EXPORT_BOTH(cuMemAlloc_v2, hipMalloc, allocate);
EXPORT_BOTH(cuMemFree_v2, hipFree, idle);
EXPORT_BOTH(cuMemcpyHtoD_v2, hipMemcpyHtoD, copy);
EXPORT_BOTH(cuMemcpyDtoH_v2, hipMemcpyDtoH, copy);
EXPORT_BOTH(cuLaunchKernel, hipModuleLaunchKernel, idle);
EXPORT_BOTH(cuCtxSynchronize, hipDeviceSynchronize, idle);
EXPORT(cuDeviceGetAttribute, get_attribute);
EXPORT(hipGetDeviceProperties, get_properties);
EXPORT(cuGetExportTable, refuse_table);
EXPORT(hipGetErrorName, error_name);
