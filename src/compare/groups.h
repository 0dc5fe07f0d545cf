// Gathers the entries of one list by their cause, so that one cause reads as one entry.
#pragma once
#include "compare/comparison.h"

typedef struct {
  char *title;      // the rule, or the file where there is none; for lost coverage, the reason
  GPtrArray *notes; // the rule's statement, then what is known of the cause
  GPtrArray *entries;
} Group;

// Sorted by title.
GPtrArray *groups_of(const json_t *comparison, ChangeList list);

// "FILE:CASE on TOOLCHAIN: CHANGE", and its first new error if that is news.
char *entry_line(const json_t *entry, ChangeList list);
