// Every command on one case, on as many as the suite has, and on ten times that. The cases are C, for gcc, so
// that the program's own growth is not lost in the compiler's time.
#include "timing.h"

#include "support/error.h"
#include "support/files.h"
#include "support/interrupt.h"
#include "support/json.h"
#include "support/paths.h"
#include "support/text.h"
#include "toolchains/search.h"

#include <stdio.h>
#include <unistd.h>

// One case in EXECUTED_ONE_IN is executed, about as in the suite; a project has as many sources.
enum { SUITE_SIZE = 20000, CASES_IN_A_FILE = 1000, EXECUTED_ONE_IN = 50 };
static const int sizes[] = {1, SUITE_SIZE, 10 * SUITE_SIZE};

// `all.c` holds every case, and `valid.c` as many declarations.
static const struct {
  const char *name, *line;
} commands[] = {
    {"run", "gpuconform run -t gcc -o results.json cases"},
    {"run --bless", "gpuconform run -t gcc --bless --expected expected cases"},
    {"lit", "lit --quiet --param=toolchain=gcc cases"},
    {"check", "gpuconform check -t gcc all.c"},
    {"audit --one-in 100", "gpuconform audit -t gcc --one-in 100 cases two.c"},
    {"show", "gpuconform show all.c:c0"},
    {"try", "gpuconform try -t gcc valid.c"},
    {"try -p", "gpuconform try -t clang -p compile_commands.json"},
    {"repro", "gpuconform repro -t gcc -o folder all.c:c0"},
    {"upgrade", "gpuconform upgrade gcc gcc cases"},
    {"diff", "gpuconform diff results.json results.json"},
    {"merge", "gpuconform merge -o merged.json results.json"},
    {"report", "gpuconform report -o site results.json"},
    {"bundle", "gpuconform bundle -t gcc -o bundle cases"},
    {"bundle/run.sh", "bundle/run.sh"},
    {"toolchains", "gpuconform toolchains"},
    {"rules", "gpuconform rules"},
    {"findings", "gpuconform findings"},
};

static char *cases_text(int first, int end) {
  GString *text = g_string_new("// RUN: %check --batch %s\n#include <gpuconform/test.h>\n");
  for (int i = first; i < end; i++) {
    g_string_append_printf(text, "// case: c%d\n", i);
    if (i % EXECUTED_ONE_IN == 0)
      g_string_append_printf(text, "// execute: threads=1\nTEST(t%d) { EXPECT_EQ(THREAD_ID, 0, 0); }\n", i);
    else
      g_string_append_printf(text, "int v%d = %s\n", i,
                             i % 2 ? "1;" : "1 / (void *)0; // expect-error: operands");
  }
  return g_string_free(text, FALSE);
}

static void write_cases(const char *path, int first, int end) {
  g_autofree char *text = cases_text(first, end);
  write_scratch(path, text);
}

static void write_project(int count) {
  g_autoptr(json_t) entries = json_array();
  make_folder("project");
  for (int i = 0; i < count; i += EXECUTED_ONE_IN) {
    g_autofree char *path = g_strdup_printf("project/%d.cl", i);
    write_scratch(path, "typedef int nothing;\n");
    json_array_append_new(
        entries, json_pack("{sssss[sss]}", "directory", ".", "file", path, "arguments", "clang", "-c", path));
  }
  json_write_scratch("compile_commands.json", entries);
}

static void write_inputs(int count) {
  g_autofree char *configuration =
      g_strdup_printf("lit_config.load_config(config, r'''%s/lit.cfg.py''')\n", project_root());
  make_folder("cases");
  write_scratch("cases/lit.cfg.py", configuration);
  for (int first = 0; first < count; first += CASES_IN_A_FILE) {
    g_autofree char *path = g_strdup_printf("cases/from-%d.c", first);
    write_cases(path, first, MIN(count, first + CASES_IN_A_FILE));
  }
  write_cases("all.c", 0, count);
  write_cases("two.c", 1, 3); // one case takes no shortcut, and would leave nothing to audit
  g_autoptr(GString) valid = g_string_new(NULL);
  for (int i = 0; i < count; i++)
    g_string_append_printf(valid, "int v%d;\n", i);
  write_scratch("valid.c", valid->str);
  write_project(count);
}

static Cost measure(const char *line) {
  g_autoptr(GPtrArray) words = words_split(line, " ");
  g_autoptr(GPtrArray) ours = gpuconform_words(NULL, NULL);
  g_autoptr(GPtrArray) argv = words_new();
  const char *program = words->pdata[0];
  if (g_str_equal(program, "lit")) {
    words_add(argv, llvm_tool("lit"), NULL);
    words_printf(argv, "--param=gpuconform=%s", WORDS(ours)[0]);
  } else {
    words_add(argv, g_str_equal(program, "gpuconform") ? WORDS(ours)[0] : program, NULL);
  }
  words_add_all(argv, WORDS(words) + 1);
  return cost_of(argv);
}

int bench_scale(void) {
  Cost costs[G_N_ELEMENTS(commands)][G_N_ELEMENTS(sizes)];
  for (size_t size = 0; size < G_N_ELEMENTS(sizes); size++) {
    g_autoptr(Scratch) scratch = scratch_new();
    if (chdir(scratch) != 0)
      die("cannot enter %s", scratch);
    write_inputs(sizes[size]);
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
      costs[i][size] = measure(commands[i].line);
  }
  printf("| command | %d case | %d cases | %d cases |\n| --- | --- | --- | --- |\n", sizes[0], sizes[1],
         sizes[2]);
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    printf("| `%s` |", commands[i].name);
    for (size_t size = 0; size < G_N_ELEMENTS(sizes); size++)
      printf(" %.2f s, %.0f MB |", costs[i][size].cpu, costs[i][size].peak_mb);
    putchar('\n');
  }
  return EXIT_AS_EXPECTED;
}
