#include "results.h"
#include "support.h"

#include <errno.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  const char *label, *verdict, *detail;
  double throughput;
} Ending;

// The first four are of cases that were judged.
static const char *const statuses[] = {"pass", "known", "fixed", "fail", "skipped", "broken"};
enum { JUDGED_STATUSES = 4, STATUSES = sizeof statuses / sizeof *statuses };

static void *endings; // a search tree, by label

static int by_label(const void *left, const void *right) {
  return strcmp(((const Ending *)left)->label, ((const Ending *)right)->label);
}

static bool is_verdict(const char *word) {
  for (const char *const *verdict = all_verdicts; *verdict; verdict++)
    if (strcmp(word, *verdict) == 0)
      return true;
  return false;
}

static void read_endings(void) {
  char *line = NULL;
  for (size_t room = 0; getline(&line, &room, stdin) > 0; line = NULL, room = 0) {
    line[strcspn(line, "\n")] = '\0';
    Ending *ending = allocate_zeroed(sizeof *ending);
    ending->label = next_field(&line);
    ending->verdict = next_field(&line);
    ending->throughput = strtod(next_field(&line), NULL);
    ending->detail = next_field(&line);
    if (!is_verdict(ending->verdict))
      ending->verdict = VERDICT_BROKEN;
    tsearch(ending, &endings, by_label);
  }
  free(line);
}

static const Ending *ending_of(const char *label) {
  static const Ending missing = {.verdict = VERDICT_BROKEN, .detail = "the script never got to it"};
  const Ending *const *found = tfind(&(Ending){.label = label}, &endings, by_label);
  return found ? *found : &missing;
}

static bool skip_prefix(const char **text, const char *prefix) {
  bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
  *text += found ? strlen(prefix) : 0;
  return found;
}

static void print_escaped(const char *text) {
  for (; *text; text++)
    if (*text < ' ' || *text > '~' || *text == '"' || *text == '\\')
      printf("\\u%04x", (unsigned char)*text);
    else
      putchar(*text);
}

static void print_filled_in(const char *text, const Ending *ending) {
  while (*text)
    if (ending && skip_prefix(&text, CHOICE_DETAIL))
      print_escaped(ending->detail);
    else if (ending && skip_prefix(&text, "\"" CHOICE_THROUGHPUT "\""))
      printf("%.1f", ending->throughput);
    else
      putchar(*text++);
  putchar('\n');
}

// Gives the exit status that the choice asks for, and counts its status.
static int print_if_chosen(char *choice, int counts[STATUSES]) {
  const char *label = next_field(&choice);
  const char *verdict = next_field(&choice);
  const char *status = next_field(&choice);
  int exit_status = (int)strtol(next_field(&choice), NULL, 10);
  const Ending *ending = *label ? ending_of(label) : NULL;
  if (!choice || (ending && strcmp(ending->verdict, verdict) != 0))
    return 0;
  print_filled_in(choice, ending);
  for (int i = 0; i < STATUSES; i++)
    counts[i] += strcmp(status, statuses[i]) == 0;
  if (ending && exit_status)
    fprintf(stderr, "%s: %s: %s: %s\n", status, label, verdict, ending->detail);
  return exit_status;
}

int print_results(const char *choices_path) {
  char *choices = read_file(choices_path);
  read_endings();
  int counts[STATUSES] = {0};
  int worst = 0;
  for (char *rest = choices; rest;) {
    int exit_status = print_if_chosen(strsep(&rest, "\n"), counts);
    worst = exit_status > worst ? exit_status : worst;
  }
  free(choices);
  if (fflush(stdout) != 0 || ferror(stdout))
    give_up(VERDICT_BROKEN, "cannot write the results: %s", strerror(errno));
  int judged = 0;
  for (int i = 0; i < STATUSES; i++) {
    fprintf(stderr, "%d %s%s", counts[i], statuses[i], i + 1 < STATUSES ? ", " : "\n");
    judged += i < JUDGED_STATUSES ? counts[i] : 0;
  }
  if (!judged)
    give_up(VERDICT_BROKEN, "no case was judged");
  return worst;
}
