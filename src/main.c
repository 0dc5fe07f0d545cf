#include "commands/commands.h"
#include "support/error.h"
#include "support/interrupt.h"

#include <errno.h>
#include <stdio.h>

static const Command *const commands[] = {
    &run_command,         &check_command,      &toolchains_command,      &show_command,
    &try_command,         &repro_command,      &repro_candidate_command, &upgrade_command,
    &diff_command,        &merge_command,      &bless_command,           &report_command,
    &findings_command,    &audit_command,      &rules_command,           &bundle_command,
    &lit_session_command, &lit_result_command, &lit_summary_command,     &lit_compile_command,
};

int usage_error(const Command *command) {
  notify("usage: gpuconform %s %s", command->name, command->usage);
  return EXIT_NO_VERDICT;
}

static void print_help(FILE *stream) {
  fputs("gpuconform: a conformance suite for GPU compilers\n\n", stream);
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
    if (commands[i]->purpose)
      fprintf(stream, "  %s %s\n      %s\n", commands[i]->name, commands[i]->usage, commands[i]->purpose);
  fputs("\nA SPEC is a path, a name on PATH or FAMILY@VERSION. 'gpuconform COMMAND --help' lists a command's "
        "options.\n",
        stream);
}

static int run_named(char **words) {
  for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
    if (!g_str_equal(words[0], commands[i]->name))
      continue;
    g_autofree char *name = g_strconcat("gpuconform ", words[0], NULL);
    g_set_prgname(name);
    g_autoptr(GOptionContext) context = g_option_context_new(commands[i]->usage);
    g_option_context_set_summary(context, commands[i]->purpose);
    g_auto(GStrv) argv = g_strdupv(words);
    return commands[i]->run(context, &argv);
  }
  if (g_str_equal(words[0], "--help") || g_str_equal(words[0], "-h") || g_str_equal(words[0], "help")) {
    print_help(stdout);
  } else if (g_str_equal(words[0], "--version")) {
    puts("gpuconform " GPUCONFORM_VERSION);
  } else {
    notify("unknown command '%s'; see gpuconform --help", words[0]);
    return EXIT_NO_VERDICT;
  }
  return EXIT_AS_EXPECTED;
}

// The locale is never set from the environment, so nothing here depends on it.
int main(int argc, char **argv) {
  if (argc < 2) {
    print_help(stderr);
    return EXIT_NO_VERDICT;
  }
  g_setenv("CHARSET", "UTF-8", FALSE);
  interrupt_install();
  int status = run_named(argv + 1);
  gboolean printed = fflush(stdout) == 0 && !ferror(stdout);
  exit_if_interrupted();
  if (!printed)
    die("cannot write the output: %s", g_strerror(errno));
  return status;
}
