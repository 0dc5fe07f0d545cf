// NVIDIA's run-time compiler. It sees the headers of the toolkit around it, as nvcc would.
#include "families/runtime.h"

#include "support/error.h"
#include "support/files.h"
#include "support/text.h"

static Process *ask_version(const char *library) {
  return runtime_ask_version("nvrtc", library);
}

static gboolean add_setups(const Compiler *compiler, Dialect dialect, const Spec *spec, GPtrArray *setups,
                           GError **error) {
  if (spec->cuda || spec->cuda_version)
    return fail(error, "NVRTC uses its own toolkit, so +cuda does not apply; name that toolkit's libnvrtc");
  Toolchain *setup = runtime_add_setup("nvrtc", compiler, dialect, setups);
  g_autofree char *folder = real_folder_of(compiler->path);
  g_autoptr(GPtrArray) headers = words_new();
  add_matching_paths(headers, folder, "../{,../}include/cuda_fp16.h");
  if (headers->len)
    setup->sdk = g_canonicalize_filename("../..", headers->pdata[0]);
  return TRUE;
}

static void add_commands(const Job *job, GPtrArray *commands) {
  if (job->product != PRODUCT_OBJECT && job->product != PRODUCT_IMAGE && job->product != PRODUCT_DEVICE_ASM)
    return;
  GPtrArray *command = runtime_add_command(job, commands);
  words_printf(command, "-arch=%s", job->target->arch);
  const char *sdk = job->target->toolchain->sdk;
  if (sdk) {
    words_printf(command, "-I%s/include", sdk);
    words_printf(command, "-I%s/include/cccl", sdk);
  }
}

const Family nvrtc_family = {
    .name = "nvrtc",
    .front_end = "nvcc",
    .message_tables = "nvcc",
    .dialects = DIALECT_BIT(DIALECT_CUDA),
    .device_only = TRUE,
    .error_limit_flag = "-Xcudafe=--error_limit=100000",
    .files = LIBRARY_FOLDERS "libnvrtc.so.[0-9]*",
    .library_pattern = "/libnvrtc\\.so[\\d.]*\\z",
    .version_pattern = "^nvrtc (\\d+\\.\\d+)",
    .release_parts = 2,
    .installed_as = "cuda",
    .packages = {CUDA_PACKAGES},
    .releases = {CUDA_RELEASES},
    .elsewhere = "install NVIDIA's CUDA toolkit",
    .ask_version = ask_version,
    .add_setups = add_setups,
    .add_commands = add_commands,
};
