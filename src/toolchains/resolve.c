#include "toolchains/resolve.h"

#include "support/error.h"
#include "support/parallel.h"
#include "support/text.h"
#include "toolchains/canary.h"
#include "toolchains/install.h"

#include <string.h>

// The newest toolkit that every clang since 16 can use.
#define WIDELY_USABLE_CUDA "12.9"

static const Spec no_choices;

// Says what kept it from the best kind of set-up; of that kind, the last that was tried got furthest.
static void explain_fallback(Toolchain *chosen, const GPtrArray *setups) {
  const Toolchain *best = setups->pdata[0];
  if (!chosen->unlinked || g_str_equal(chosen->id, best->id))
    return;
  for (guint i = 1; g_str_equal(((const Toolchain *)setups->pdata[i])->id, best->id); i++)
    best = setups->pdata[i];
  g_free(chosen->remark);
  chosen->remark = g_strdup_printf("%s, since as %s %s",
                                   chosen->on_stubs ? "it runs on stub headers" : "device code is not linked",
                                   best->id, best->problem);
}

// The first set-up that passes its canaries; if none does, the first, with its problem.
static Toolchain *pair(const Compiler *compiler, Dialect dialect, const Spec *spec, GError **error) {
  g_autoptr(GPtrArray) setups = toolchains_new();
  if (!compiler->family->add_setups(compiler, dialect, spec, setups, error))
    return NULL;
  for (guint i = 0; i < setups->len; i++) {
    Toolchain *setup = setups->pdata[i];
    toolchain_prove(setup);
    if (setup->problem)
      continue;
    explain_fallback(setup, setups);
    return g_ptr_array_steal_index(setups, i);
  }
  return g_ptr_array_steal_index(setups, 0);
}

typedef struct {
  const Compiler *compiler;
  const Spec *spec;
  guint dialect_bits;
} Pairings;

static json_t *probe_dialect(guint dialect, const void *data) {
  const Pairings *pairings = data;
  if (pairings->dialect_bits & DIALECT_BIT(dialect)) {
    G_GNUC_UNUSED g_autoptr(Toolchain) probed = pair(pairings->compiler, dialect, pairings->spec, NULL);
  }
  return json_array();
}

// A developer's clang is probed again after every rebuild, and a debug build is slow. The answers come back
// through the cache.
static void probe_side_by_side(const Compiler *compiler, guint dialect_bits, const Spec *spec) {
  guint bits = dialect_bits & compiler->family->dialects;
  if (compiler->is_development_build && (bits & (bits - 1)))
    json_decref(work_in_parallel(DIALECT_COUNT, probe_dialect, &(Pairings){compiler, spec, bits}));
}

static gboolean add_dialects(GPtrArray *toolchains, const Compiler *compiler, guint dialect_bits,
                             const Spec *spec, GError **error) {
  probe_side_by_side(compiler, dialect_bits, spec);
  for (Dialect dialect = 0; dialect < DIALECT_COUNT; dialect++) {
    if (!(dialect_bits & compiler->family->dialects & DIALECT_BIT(dialect)))
      continue;
    Toolchain *toolchain = pair(compiler, dialect, spec, error);
    if (!toolchain)
      return FALSE;
    g_ptr_array_add(toolchains, toolchain);
  }
  return TRUE;
}

// A release comes before a development build of the same number.
static const Compiler *installed_match(const Family *family, const char *version) {
  g_autoptr(GPtrArray) compilers = compilers_installed(family);
  for (guint i = 0; i < compilers->len; i++) {
    const Compiler *compiler = compilers->pdata[i];
    if (!version || ((g_str_equal(version, LATEST_VERSION) || version_within(compiler->version, version)) &&
                     !compiler->is_development_build))
      return compiler;
  }
  return NULL;
}

// The newest compiler of the family that works for the dialect, on real headers if asked.
static const Compiler *newest_usable(const Family *family, Dialect dialect, gboolean on_real_headers) {
  g_autoptr(GPtrArray) compilers = compilers_installed(family);
  for (guint i = 0; i < compilers->len; i++) {
    g_autoptr(Toolchain) toolchain = pair(compilers->pdata[i], dialect, &no_choices, NULL);
    if (toolchain && !toolchain->problem && !(on_real_headers && toolchain->on_stubs))
      return compilers->pdata[i];
  }
  return NULL;
}

static void try_to_install(const Family *family, const char *version) {
  g_autoptr(GError) error = NULL;
  if (installer_available() && !install_release(family, version, &error))
    notify("%s", error->message);
}

// A clang that we have just installed should not have to run on stub headers.
static void provide_cuda(const Compiler *compiler, const Spec *spec) {
  if (compiler->family != &clang_family || spec->cuda || spec->cuda_version ||
      version_compare(compiler->version, "16") < 0)
    return;
  g_autoptr(Toolchain) toolchain = pair(compiler, DIALECT_CUDA, spec, NULL);
  if (toolchain && toolchain->on_stubs)
    try_to_install(&nvcc_family, WIDELY_USABLE_CUDA);
}

static const Compiler *find_compiler(const Spec *spec, GError **error) {
  const Family *family = family_named(spec->compiler);
  if (!spec->version) {
    g_autofree char *path = strchr(spec->compiler, '/') ? g_canonicalize_filename(spec->compiler, NULL)
                                                        : g_find_program_in_path(spec->compiler);
    if (path && g_file_test(path, G_FILE_TEST_IS_REGULAR))
      return compiler_identify(path, NULL, error);
  }
  if (!family) {
    g_autofree char *names = family_names();
    fail(error, "'%s' is neither a compiler that can be found nor a family (%s)", spec->compiler, names);
    return NULL;
  }
  const Compiler *compiler =
      g_strcmp0(spec->version, LATEST_VERSION) == 0 ? NULL : installed_match(family, spec->version);
  if (compiler)
    return compiler;
  const char *version = spec->version ? spec->version : family_newest_release(family);
  if (!install_release(family, version, error))
    return NULL;
  compiler = installed_match(family, version);
  if (compiler)
    provide_cuda(compiler, spec);
  else
    fail(error, "%s@%s was installed, but its compiler does not start", family->name, version);
  return compiler;
}

static const Compiler *found_or_installed(const Family *family) {
  if (!newest_usable(family, DIALECT_CUDA, TRUE))
    try_to_install(family, family_newest_release(family));
  return newest_usable(family, DIALECT_CUDA, FALSE);
}

static gboolean add_defaults(GPtrArray *toolchains, guint dialect_bits, GError **error) {
  const Compiler *nvcc = found_or_installed(&nvcc_family);
  const Compiler *clang = found_or_installed(&clang_family);
  if (!clang && !nvcc)
    return fail(error,
                "no usable clang or nvcc was found: run ./run_tests.sh --setup, or name a compiler with -t");
  if (!clang || !nvcc)
    notify("no usable %s was found: %s", clang ? "nvcc" : "clang",
           (clang ? nvcc_family : clang_family).elsewhere);
  const Compiler *hip = NULL;
  if (dialect_bits & DIALECT_BIT(DIALECT_HIP)) {
    hip = newest_usable(&clang_family, DIALECT_HIP, TRUE);
    hip = hip ? hip : newest_usable(&hipcc_family, DIALECT_HIP, TRUE);
  }
  guint for_clang = hip && clang && !g_str_equal(hip->path, clang->path)
                        ? dialect_bits & ~DIALECT_BIT(DIALECT_HIP)
                        : dialect_bits;
  return (!clang || add_dialects(toolchains, clang, for_clang, &no_choices, error)) &&
         (!hip || (clang && for_clang == dialect_bits) ||
          add_dialects(toolchains, hip, DIALECT_BIT(DIALECT_HIP), &no_choices, error)) &&
         (!nvcc || add_dialects(toolchains, nvcc, dialect_bits, &no_choices, error));
}

// Results and records know a toolchain by its id, so two different ones cannot share it.
static gboolean drop_repeats(GPtrArray *toolchains, GError **error) {
  for (guint later = toolchains->len; later-- > 1;)
    for (guint earlier = 0; earlier < later; earlier++) {
      const Toolchain *first = toolchains->pdata[earlier];
      const Toolchain *second = toolchains->pdata[later];
      if (!g_str_equal(first->id, second->id))
        continue;
      if (!g_str_equal(first->spec, second->spec))
        return fail(error, "%s and %s are both %s: run them separately", first->spec, second->spec,
                    first->id);
      g_ptr_array_remove_index(toolchains, later);
      break;
    }
  return TRUE;
}

GPtrArray *toolchains_resolve(char *const *specs, guint dialect_bits, GError **error) {
  g_autoptr(GPtrArray) toolchains = toolchains_new();
  if ((!specs || !*specs) && !add_defaults(toolchains, dialect_bits, error))
    return NULL;
  for (; specs && *specs; specs++) {
    g_autoptr(Spec) spec = spec_parse(*specs, error);
    const Compiler *compiler = spec ? find_compiler(spec, error) : NULL;
    if (!compiler || !add_dialects(toolchains, compiler, dialect_bits, spec, error))
      return NULL;
  }
  return drop_repeats(toolchains, error) ? g_steal_pointer(&toolchains) : NULL;
}

GPtrArray *toolchains_installed(guint dialect_bits) {
  GPtrArray *toolchains = toolchains_new();
  g_autoptr(GPtrArray) names = words_new();
  for (const Family *const *family = families; *family; family++) {
    g_autoptr(GPtrArray) compilers = compilers_installed(*family);
    for (guint i = 0; i < compilers->len; i++) {
      const Compiler *compiler = compilers->pdata[i];
      if (!words_have(names, compiler->name))
        add_dialects(toolchains, compiler, dialect_bits, &no_choices, NULL);
      words_add(names, compiler->name, NULL);
    }
  }
  return toolchains;
}
