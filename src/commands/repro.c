#include "commands/commands.h"
#include "repro/candidate.h"
#include "repro/folder.h"
#include "repro/reduce.h"
#include "support/error.h"
#include "support/files.h"

#include <stdio.h>

static int write_reproducer(const Subject *subject, char *against_spec, gboolean reduce, const char *folder) {
  g_autoptr(GError) error = NULL;
  g_autoptr(Toolchain) against =
      against_spec ? toolchain_for(against_spec, DIALECT_BIT(subject->toolchain->dialect), &error) : NULL;
  g_autoptr(Exhibit) exhibit = error ? NULL : exhibit_new(subject, &error);
  if (!exhibit || (reduce && !exhibit_reduce(exhibit, against, &error)) ||
      !folder_write(folder, exhibit, against, reduce, &error))
    return report_error(error);
  if (exhibit_is_as_expected(exhibit))
    notify("that is what the case expects, so there is no fault to report");
  printf("%s %s.\nWrote %s, and checked that its repro.sh shows this.\n", subject->toolchain->id,
         exhibit_predicate(exhibit), folder);
  return EXIT_AS_EXPECTED;
}

static int repro(GOptionContext *context, char ***argv) {
  g_auto(GStrv) specs = NULL;
  g_autofree char *against = NULL;
  g_autofree char *database = NULL;
  g_autofree char *folder = NULL;
  gboolean reduce = FALSE;
  g_autoptr(Settings) settings = settings_new();
  const GOptionEntry entries[] = {
      {"toolchain", 't', 0, G_OPTION_ARG_FILENAME_ARRAY, &specs, "The compiler that goes wrong", "SPEC"},
      {"against", 0, 0, G_OPTION_ARG_FILENAME, &against, "A compiler that gets it right", "SPEC"},
      {"reduce", 0, 0, G_OPTION_ARG_NONE, &reduce, "Shrink the source with C-Vise", NULL},
      {"project", 'p', 0, G_OPTION_ARG_FILENAME, &database, "Take the flags from a compile database", "FILE"},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &folder, "A new or empty folder", "DIR"},
      {0}};
  g_option_context_add_main_entries(context, entries, NULL);
  g_autoptr(GError) error = NULL;
  if (!settings_parse(settings, context, argv, &error))
    return report_error(error);
  if (g_strv_length(*argv) != 2 || !specs || specs[1] || !folder ||
      (database && settings_choose_flags(settings)))
    return usage_error(&repro_command);
  g_autoptr(Subject) subject =
      check_new_folder(folder, &error) ? subject_open((*argv)[1], *specs, database, settings, &error) : NULL;
  return subject ? write_reproducer(subject, against, reduce, folder) : report_error(error);
}

static int judge_candidate(G_GNUC_UNUSED GOptionContext *context, char ***argv) {
  if (g_strv_length(*argv) != 3)
    return usage_error(&repro_candidate_command);
  g_autofree char *text = read_data((*argv)[2]);
  return candidate_passes((*argv)[1], text) ? EXIT_AS_EXPECTED : EXIT_DEVIATION;
}

const Command repro_command = {
    "repro", "-t SPEC [--against SPEC] [--reduce] [-p compile_commands.json] -o DIR FILE[:CASE] [-- FLAGS]",
    "Write a folder for a bug report, which needs nothing of ours", repro};

// What C-Vise calls.
const Command repro_candidate_command = {"repro-candidate", "FOLDER FILE", NULL, judge_candidate};
