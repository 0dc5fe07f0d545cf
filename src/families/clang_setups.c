// The ways to pair a clang with a host library and an SDK.
#include "families/clang.h"

#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"
#include "toolchains/sdk.h"
#include "toolchains/search.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  const Compiler *compiler;
  long major;
  Dialect dialect;
  const char *host; // or NULL for the clang's own choice
  GPtrArray *setups;
} Pairing;

// conda's g++ keeps its library's headers where clang does not look.
static void add_library_headers(Toolchain *setup, const char *install) {
  g_autoptr(GPtrArray) folders = words_new();
  add_matching_paths(folders, install,
                     "{include/c++,../../../../*-linux-gnu/include/c++/*}{,/*-linux-gnu,/backward}");
  for (char **folder = WORDS(folders); *folder; folder++)
    words_add(setup->command, "-stdlib++-isystem", *folder, NULL);
}

// conda's clang is configured for the library installed beside it, which some releases cannot parse.
static void pin_host(Toolchain *setup, const Pairing *pairing) {
  g_autofree char *runtime = host_answer(pairing->host, "-print-libgcc-file-name");
  g_autofree char *folder = g_path_get_dirname(runtime);
  g_autofree char *install = g_canonicalize_filename(folder, "/");
  g_autofree char *sysroot = host_answer(pairing->host, "-print-sysroot");
  g_autofree char *clean_sysroot = g_canonicalize_filename(sysroot, "/");
  gboolean from_conda = matches("^Target: .*-conda-", pairing->compiler->banner);
  if (pairing->major >= 16) {
    if (from_conda)
      words_add(setup->command, "--no-default-config", NULL);
    words_printf(setup->command, "--gcc-install-dir=%s", install);
  } else {
    words_printf(setup->command, "--gcc-toolchain=%s/../../../..", install);
  }
  if (from_conda || *sysroot)
    words_printf(setup->command, "--sysroot=%s", clean_sysroot);
  if (*sysroot && pairing->dialect != DIALECT_C)
    add_library_headers(setup, install);
  toolchain_set_host(setup, pairing->host);
}

static Toolchain *add_setup(const Pairing *pairing, const char *variety) {
  Toolchain *setup = toolchain_new(pairing->compiler, pairing->dialect, variety);
  if (pairing->host)
    pin_host(setup, pairing);
  g_ptr_array_add(pairing->setups, setup);
  return setup;
}

static void use_sdk(Toolchain *setup, const Sdk *sdk, const char *key) {
  g_autofree char *headers = g_build_filename(sdk->root, "include", NULL);
  setup->sdk = g_strdup(sdk->root);
  toolchain_depends_on(setup, headers);
  toolchain_pin(setup, key, sdk->root);
  words_printf(setup->command, "--%s-path=%s", key, sdk->root);
}

// -B pins the tools: clang would otherwise take the first on PATH, which may be another toolkit's.
static void pin_tools(Toolchain *setup, const char *folder) {
  g_autofree char *flag = g_strconcat("-B", folder, NULL);
  words_add_unique(setup->command, flag);
  toolchain_depends_on(setup, folder);
}

static void add_cuda(const Pairing *pairing, const Sdk *sdk) {
  Toolchain *setup = add_setup(pairing, sdk->version);
  use_sdk(setup, sdk, "cuda");
  pin_tools(setup, sdk->tools);
  words_add(setup->command, "-Wno-unknown-cuda-version", NULL);
  // Since CUDA 13, Thrust, CUB and libcu++ lie where nvcc looks and clang has to be told to.
  g_autofree char *libraries = g_build_filename(sdk->root, "include/cccl", NULL);
  if (file_exists(libraries))
    words_printf(setup->command, "-isystem%s", libraries);
}

// The folder of the program whose LLVM release is nearest to the clang's; lld 14 cannot link for AMD GPUs.
static char *nearest_tool_folder(const Pairing *pairing, const char *name) {
  g_autofree char *pattern = g_strconcat("bin/", name, NULL);
  g_autofree char *beside = real_folder_of(pairing->compiler->path);
  if (folder_has(beside, name))
    return g_steal_pointer(&beside);
  g_autoptr(GPtrArray) paths = search_prefixes(pattern, "clang");
  const char *nearest = NULL;
  long least = G_MAXLONG;
  for (char **path = WORDS(paths); *path; path++) {
    g_autofree char *banner = program_banner(*path);
    long release = banner ? capture_number("(?:LLD|version) (\\d+)", banner) : 0;
    if (release > 14 && labs(release - pairing->major) < least) {
      least = labs(release - pairing->major);
      nearest = *path;
    }
  }
  return nearest ? g_path_get_dirname(nearest) : NULL;
}

static void link_hip(Toolchain *setup, const Pairing *pairing, const Sdk *sdk, const char *linker,
                     const char *bundler) {
  pin_tools(setup, linker);
  pin_tools(setup, bundler);
  words_printf(setup->command, "--hip-device-lib-path=%s", sdk->tools);
  if (pairing->major >= 21 && !folder_has(sdk->tools, "oclc_abi_version_600.bc"))
    words_add(setup->command, "-mcode-object-version=5", NULL);
  // Since release 23 the new offload driver makes every HIP object, with tools of exactly its own release.
  if (pairing->major >= 23 &&
      !(clang_has_own_tool(setup, LINKER_WRAPPER) && clang_has_own_tool(setup, "ld.lld")))
    words_add(setup->command, OLD_OFFLOAD_DRIVER, NULL);
}

// Older headers and device libraries need libraries that clang 21 and 22 stopped linking.
static void link_old_libraries(Toolchain *setup, const Sdk *sdk) {
  g_autoptr(GPtrArray) libraries = words_new();
  add_matching_paths(libraries, sdk->tools,
                     "{hip,oclc_{daz_opt_off,correctly_rounded_sqrt_on,unsafe_math_off,finite_only_off}}.bc");
  for (char **library = WORDS(libraries); *library; library++)
    words_add(setup->workaround, "-Xclang", "-mlink-builtin-bitcode", "-Xclang", *library, NULL);
  // The host pass gets them too, and takes nothing.
  words_add(setup->workaround, "-Wno-linker-warnings", NULL);
}

static void add_hip(const Pairing *pairing, const Sdk *sdk) {
  g_autofree char *linker = nearest_tool_folder(pairing, "ld.lld");
  g_autofree char *bundler = nearest_tool_folder(pairing, "clang-offload-bundler");
  g_autofree char *unlinked_variety = g_strconcat(sdk->version, "-unlinked", NULL);
  g_autofree char *adapter = data_path("headers/hip5_on_new_clang.h");
  for (int unlinked = !(linker && bundler && sdk->tools); unlinked <= 1; unlinked++)
    for (int adapted = 0; adapted <= (pairing->major >= 21); adapted++) {
      Toolchain *setup = add_setup(pairing, unlinked ? unlinked_variety : sdk->version);
      use_sdk(setup, sdk, "rocm");
      words_printf(setup->command, "--hip-version=%s.0", sdk->version);
      // clang searches the SDK last, after any HIP headers in /usr/include.
      if (!g_str_equal(sdk->root, "/usr") || (pairing->host && strstr(pairing->host, "conda")))
        words_printf(setup->command,
                     g_str_equal(sdk->root, "/usr") ? "-idirafter%s/include" : "-isystem%s/include",
                     sdk->root);
      setup->unlinked = unlinked;
      if (unlinked) {
        words_add(setup->command, "-nogpulib", NULL);
        setup->remark = g_strdup(
            "device code is not linked: that needs lld, clang-offload-bundler and ROCm's device libraries");
      } else {
        link_hip(setup, pairing, sdk, linker, bundler);
      }
      if (adapted) {
        words_add(setup->workaround, "-include", adapter, NULL);
        toolchain_depends_on(setup, adapter);
        if (!unlinked)
          link_old_libraries(setup, sdk);
      }
    }
}

static void add_stub(const Pairing *pairing) {
  Toolchain *setup = add_setup(pairing, STUB_SDK);
  g_autofree char *headers = data_path("headers/stub");
  g_autofree char *runtime = g_build_filename(headers, "cuda_runtime.h", NULL);
  setup->on_stubs = setup->unlinked = TRUE;
  toolchain_depends_on(setup, runtime);
  toolchain_pin(setup, pairing->dialect == DIALECT_CUDA ? "cuda" : "rocm", STUB_SDK);
  words_add(setup->command, "-nogpuinc", "-nogpulib", "-isystem", headers, NULL);
  if (pairing->dialect == DIALECT_CUDA) {
    // A path with no toolkit keeps clang from reading the version of one that it does not use.
    words_printf(setup->command, "--cuda-path=%s", headers);
    words_add(setup->command, "-include", "cuda_runtime.h", NULL);
    if (pairing->major >= 16)
      words_add(setup->command, "--start-no-unused-arguments",
                pairing->major >= 21 ? "--cuda-feature=+ptx88" : "--cuda-feature=+ptx78",
                "--end-no-unused-arguments", NULL);
    // These drivers pass this themselves, but only when they see a toolkit.
    if (pairing->major >= 17 && pairing->major <= 22)
      words_add(setup->command, "-Xclang", "-fcuda-allow-variadic-functions", NULL);
  }
}

static void add_for_host(const Pairing *pairing, const GPtrArray *sdks) {
  if (!sdks)
    add_setup(pairing, NULL);
  for (guint i = 0; sdks && i < sdks->len; i++)
    (pairing->dialect == DIALECT_CUDA ? add_cuda : add_hip)(pairing, sdks->pdata[i]);
}

gboolean clang_add_setups(const Compiler *compiler, Dialect dialect, const Spec *spec, GPtrArray *setups,
                          GError **error) {
  Pairing pairing = {compiler, strtol(compiler->version, NULL, 10), dialect, NULL, setups};
  if (dialect == DIALECT_OPENCL) {
    add_setup(&pairing, NULL);
    return TRUE;
  }
  g_autoptr(GPtrArray) hosts = host_compilers(spec, error);
  g_autoptr(GPtrArray) sdks = NULL;
  if (!hosts ||
      (dialect != DIALECT_C && !(sdks = (dialect == DIALECT_CUDA ? cuda_sdks : hip_sdks)(spec, error))))
    return FALSE;
  for (guint i = 0; i < MAX(hosts->len, 1); i++) {
    pairing.host = hosts->pdata[i];
    add_for_host(&pairing, sdks);
  }
  // An SDK that the user named is never quietly replaced.
  gboolean named = dialect == DIALECT_CUDA ? spec->cuda || spec->cuda_version : spec->rocm != NULL;
  pairing.host = hosts->pdata[0];
  if (sdks && (!named || !sdks->len))
    add_stub(&pairing);
  if (sdks && !named && !sdks->len)
    ((Toolchain *)setups->pdata[0])->remark = g_strdup(
        dialect == DIALECT_CUDA ? "no CUDA toolkit was found; add +cuda@VERSION or +cuda=PATH"
                                : "no HIP headers were found; install hipcc or ROCm, or add +rocm=PATH");
  return TRUE;
}
