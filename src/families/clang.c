#include "families/clang.h"

#include "support/files.h"
#include "support/text.h"

#include <string.h>

static void add_opencl_target(GPtrArray *command, const char *arch) {
  if (g_str_equal(arch, "amdgcn"))
    words_add(command, "--target=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-nogpulib", NULL);
  else if (strchr(arch, '-'))
    words_printf(command, "--target=%s", arch);
  else
    words_printf(command, "--target=%s%s", arch,
                 g_str_has_prefix(arch, "nvptx")  ? "-nvidia-nvcl"
                 : g_str_has_prefix(arch, "spir") ? ""
                                                  : "-linux-gnu");
}

gboolean clang_has_own_tool(const Toolchain *toolchain, const char *name) {
  g_autofree char *folder = real_folder_of(toolchain->command->pdata[0]);
  return folder_has(folder, name);
}

// The new offload driver links, and packs relocatable CUDA code, through a tool that not every package has.
static gboolean needs_old_driver(const Job *job) {
  const Toolchain *toolchain = job->target->toolchain;
  gboolean packs = toolchain->dialect == DIALECT_CUDA && words_have(job->target->flags, "-fgpu-rdc");
  gboolean links = toolchain->dialect <= DIALECT_HIP && job->product == PRODUCT_PROGRAM;
  return (packs || links) && toolchain->family == &clang_family &&
         version_compare(toolchain->version, "16") >= 0 && !clang_has_own_tool(toolchain, LINKER_WRAPPER);
}

static void add_pass(const Job *job, GPtrArray *commands, const char *action) {
  const Target *target = job->target;
  Dialect dialect = target->toolchain->dialect;
  GPtrArray *command = job_start_command(job, commands);
  if (dialect == DIALECT_OPENCL)
    add_opencl_target(command, target->arch);
  else if (target->arch)
    words_printf(command, "--offload-arch=%s", target->arch);
  if (job->to_be_read)
    words_add(command, "-ferror-limit=0", "-ftemplate-backtrace-limit=0", "-fmacro-backtrace-limit=0",
              "-fno-caret-diagnostics", "-fno-color-diagnostics", "-fno-crash-diagnostics", NULL);
  if (job->quote_folder)
    words_add(command, "-iquote", job->quote_folder, NULL);
  words_add_all(command, WORDS(target->flags));
  if (needs_old_driver(job))
    words_add_unique(command, OLD_OFFLOAD_DRIVER);
  g_ptr_array_extend_and_steal(command, words_split(action, " "));
  job_add_files(job, dialects[dialect].language, command);
}

// The driver was started as a C compiler, and does not know where the toolkit's libraries are.
static void add_offload_program(const Job *job, GPtrArray *commands) {
  const Toolchain *toolchain = job->target->toolchain;
  add_pass(job, commands, toolchain->dialect == DIALECT_HIP ? "--hip-link" : "");
  GPtrArray *command = commands->pdata[commands->len - 1];
  // Newer releases look for HIP's runtime in one folder only.
  if (toolchain->family == &clang_family && toolchain->dialect == DIALECT_HIP &&
      version_compare(toolchain->version, "16") >= 0)
    words_add(command, "-no-hip-rt", NULL);
  if (toolchain->sdk) {
    words_printf(command, "-L%s/lib64", toolchain->sdk);
    words_printf(command, "-L%s/lib", toolchain->sdk);
  }
  words_add(command, toolchain->dialect == DIALECT_HIP ? "-lamdhip64" : "-lcudart", "-lstdc++", NULL);
}

// Without a device binary, clang leaves out the host code that registers CUDA kernels.
#define EMPTY_DEVICE_BINARY "-Xclang -fcuda-include-gpubinary -Xclang /dev/null"

static void add_offload_commands(const Job *job, GPtrArray *commands) {
  const char *const actions[] = {
      [PRODUCT_OBJECT] = "-c",
      [PRODUCT_DEVICE_ASM] = "--cuda-device-only -S",
      [PRODUCT_DEVICE_IR] = "--cuda-device-only -S -emit-llvm",
      [PRODUCT_HOST_ASM] = ("--cuda-host-only -S " EMPTY_DEVICE_BINARY),
      [PRODUCT_IMAGE] = "--cuda-device-only -c",
  };
  if (job->product >= PRODUCT_IMAGE && job->target->toolchain->unlinked)
    return;
  if (job->product == PRODUCT_OBJECT && job->target->toolchain->unlinked) {
    add_pass(job, commands, actions[PRODUCT_DEVICE_ASM]);
    add_pass(job, commands, "--cuda-host-only -c");
  } else if (job->product == PRODUCT_PROGRAM) {
    add_offload_program(job, commands);
  } else {
    add_pass(job, commands, actions[job->product]);
  }
}

void clang_add_commands(const Job *job, GPtrArray *commands) {
  Dialect dialect = job->target->toolchain->dialect;
  const char *arch = dialect == DIALECT_OPENCL ? job->target->arch : "";
  // SPIR has no assembly, and neither it nor PTX has an object file without another vendor's tool.
  gboolean is_spir = g_str_has_prefix(arch, "spir");
  if (dialect == DIALECT_CUDA || dialect == DIALECT_HIP)
    add_offload_commands(job, commands);
  else if (job->product == PRODUCT_OBJECT)
    add_pass(job, commands, is_spir ? "-c -emit-llvm" : g_str_has_prefix(arch, "nvptx") ? "-S" : "-c");
  else if (job->product == PRODUCT_DEVICE_IR)
    add_pass(job, commands, "-S -emit-llvm");
  else if (job->product < PRODUCT_IMAGE && !is_spir)
    add_pass(job, commands, "-S");
  else if (dialect == DIALECT_C)
    add_pass(job, commands, job->product == PRODUCT_IMAGE ? C_IMAGE_FLAGS : "");
}

static gboolean is_same_program(const char *driver, const char *front_end) {
  g_autofree char *real_driver = resolve_path(driver);
  g_autofree char *real_front_end = resolve_path(front_end);
  return g_strcmp0(real_driver, real_front_end) == 0;
}

const Family clang_family = {
    .name = "clang",
    .front_end = "clang",
    .message_tables = "clang",
    .dialects = ALL_DIALECTS,

    .files = "bin/clang{,-[0-9]*}",
    .version_pattern = "clang version (\\d+(?:\\.\\d+)*)",
    .release_parts = 1,
    .installed_as = "clang",
    .packages = {"clangxx=VERSION lld=VERSION clang-tools=VERSION", "clangxx=VERSION"},
    .releases = {"14", "15", "16", "17", "18", "19", "20", "21", "22", "23"},
    .elsewhere = "install the clang-VERSION package of Debian or Ubuntu",
    .may_bypass = is_same_program,
    .add_setups = clang_add_setups,
    .add_commands = clang_add_commands,
};
