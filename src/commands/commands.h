// The commands. Each gets its own words, its name first, and gives the exit status.
#pragma once
#include <glib.h>

typedef struct {
  const char *name;
  const char *usage;
  const char *purpose; // NULL for those that only the lit glue or C-Vise calls
  int (*run)(GOptionContext *context, char ***argv);
} Command;

extern const Command run_command, check_command, show_command, audit_command, bundle_command;
extern const Command try_command, repro_command, repro_candidate_command;
extern const Command upgrade_command, diff_command, merge_command, bless_command, report_command;
extern const Command toolchains_command, rules_command, findings_command;
extern const Command lit_session_command, lit_result_command, lit_summary_command, lit_compile_command;

// Prints how the command is used, and gives EXIT_NO_VERDICT.
int usage_error(const Command *command);
