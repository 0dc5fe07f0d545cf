#include "parse/case_file.h"

#include "parse/comments.h"
#include "parse/run_lines.h"
#include "support/error.h"
#include "support/files.h"
#include "support/paths.h"
#include "support/text.h"

#include <string.h>

typedef struct {
  CaseFile *file;
  Case *preamble;         // collects what stands before the first case
  Case *current;          // the preamble, or the last case
  const char *text_start; // of the current one
} Parser;

static Case *case_new(const char *name, int line) {
  Case *subject = g_new0(Case, 1);
  subject->name = g_strdup(name);
  subject->first_line = line;
  subject->last_line = G_MAXINT;
  subject->directives = g_ptr_array_new();
  return subject;
}

static void case_free(Case *subject) {
  g_free(subject->name);
  g_free(subject->text);
  g_ptr_array_unref(subject->directives);
  g_free(subject);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Case, case_free)

static void add_case(CaseFile *file, Case *subject) {
  g_ptr_array_add(file->cases, subject);
  g_hash_table_insert(file->cases_by_name, subject->name, subject);
}

static gboolean start_case(Parser *parser, const Directive *directive, const char *line_start,
                           GError **error) {
  if (case_named(parser->file, directive->argument))
    return fail(error, "there is already a case named '%s'", directive->argument);
  parser->current->text = g_strndup(parser->text_start, line_start - parser->text_start);
  parser->current->last_line = directive->line - 1;
  parser->text_start = line_start;
  parser->current = case_new(directive->argument, directive->line);
  parser->current->rule = parser->preamble->rule;
  g_ptr_array_extend(parser->current->directives, parser->preamble->directives, NULL, NULL);
  add_case(parser->file, parser->current);
  return TRUE;
}

static gboolean set_dialects(Parser *parser, const char *list, GError **error) {
  if (parser->current != parser->preamble)
    return fail(error, "'dialects' belongs before the first case");
  parser->file->dialects = dialects_parse(list, error);
  return parser->file->dialects != 0;
}

static gboolean apply_directive(Parser *parser, Directive *directive, const Comment *comment,
                                GError **error) {
  gboolean on_own_line = comment->line_start + strspn(comment->line_start, " \t") + 2 == comment->start;
  gboolean needs_code =
      directive->kind == DIRECTIVE_EXPECT_ERROR || directive->kind == DIRECTIVE_EXPECT_WARNING;
  if (needs_code && on_own_line)
    return fail(error, "'%s' belongs at the end of the line that it is about", directive->name);
  if (!directive_is_marker(directive) && !on_own_line)
    return fail(error, "'%s' belongs on a line of its own", directive->name);
  switch (directive->kind) {
  case DIRECTIVE_CASE:
    return parser->text_start != comment->line_start || parser->current == parser->preamble
               ? start_case(parser, directive, comment->line_start, error)
               : fail(error, "two cases start on one line");
  case DIRECTIVE_RULE:
    parser->current->rule = directive->argument;
    return TRUE;
  case DIRECTIVE_DIALECTS:
    return set_dialects(parser, directive->argument, error);
  default:
    g_ptr_array_add(parser->current->directives, directive);
    return TRUE;
  }
}

static gboolean read_comment(Parser *parser, const Comment *comment, GError **error) {
  g_autofree char *text = g_strndup(comment->start, comment->length);
  if (comment->is_block)
    return !matches("^[\\s*]*expect(ed)?-(error|warning|any|unlocated)", text) ||
           fail(error, "a marker belongs in a // comment");
  g_auto(GStrv) parts = g_strsplit(text, "//", -1);
  for (char **part = parts; *part; part++) {
    Directive *directive = directive_parse(*part, comment->line, error);
    if (*error)
      return FALSE;
    if (!directive)
      continue;
    g_ptr_array_add(parser->file->all_directives, directive);
    if (!apply_directive(parser, directive, comment, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean check_no_marker(const CaseFile *file, const Case *preamble, GError **error) {
  for (guint i = 0; i < preamble->directives->len; i++) {
    const Directive *directive = preamble->directives->pdata[i];
    if (directive_is_marker(directive))
      return fail(error, "%s:%d: a marker belongs in a case, not in the preamble", file->path,
                  directive->line);
  }
  return TRUE;
}

CaseFile *case_file_parse(const char *text, const char *path, GError **error) {
  g_autoptr(CaseFile) file = g_new0(CaseFile, 1);
  file->path = g_strdup(path);
  file->dialects = DIALECT_BIT(dialect_of_path(path)) & ALL_DIALECTS;
  file->cases = g_ptr_array_new_with_free_func((GDestroyNotify)case_free);
  file->cases_by_name = g_hash_table_new(g_str_hash, g_str_equal);
  file->checks = g_ptr_array_new_with_free_func((GDestroyNotify)settings_free);
  file->all_directives = g_ptr_array_new_with_free_func((GDestroyNotify)directive_free);

  g_autoptr(Case) preamble = case_new("main", 1);
  Parser parser = {file, preamble, preamble, text};
  g_autoptr(GArray) comments = comments_find(text);
  for (guint i = 0; i < comments->len; i++) {
    const Comment *comment = &g_array_index(comments, Comment, i);
    g_autoptr(GError) problem = NULL;
    if (!read_comment(&parser, comment, &problem)) {
      g_autofree char *message = printable(problem->message);
      fail(error, "%s:%d: %s", path, comment->line, message);
      return NULL;
    }
  }
  parser.current->text = g_strdup(parser.text_start);
  if (!file->cases->len) {
    file->preamble = g_strdup("");
    add_case(file, g_steal_pointer(&preamble));
  } else if (check_no_marker(file, preamble, error)) {
    file->preamble = g_steal_pointer(&preamble->text);
  } else {
    return NULL;
  }
  return run_lines_parse(text, path, file->checks, &file->run_line_count, error) ? g_steal_pointer(&file)
                                                                                 : NULL;
}

static gboolean check_rules_named(const CaseFile *file, GError **error) {
  for (guint i = 0; i < file->cases->len; i++) {
    const Case *subject = file->cases->pdata[i];
    if (!subject->rule)
      return fail(error, "%s:%d: the case '%s' names no rule", file->path, subject->first_line,
                  subject->name);
  }
  return TRUE;
}

CaseFile *case_file_load(const char *path, GError **error) {
  g_autofree char *text = read_text(path, error);
  g_autoptr(CaseFile) file = text ? case_file_parse(text, path, error) : NULL;
  return file && (!is_suite_file(path) || check_rules_named(file, error)) ? g_steal_pointer(&file) : NULL;
}

void case_file_free(CaseFile *file) {
  g_free(file->path);
  g_free(file->preamble);
  g_ptr_array_unref(file->cases);
  g_hash_table_unref(file->cases_by_name);
  g_ptr_array_unref(file->checks);
  g_ptr_array_unref(file->all_directives);
  g_free(file);
}

static const Settings *settings_of_variant(const CaseFile *file, const char *variant) {
  for (guint i = 0; i < file->checks->len; i++) {
    g_autofree char *name = variant_name(file->checks, file->checks->pdata[i]);
    if (g_str_equal(name, variant))
      return file->checks->pdata[i];
  }
  return file->checks->len && !*variant ? file->checks->pdata[0] : NULL;
}

CaseFile *case_file_open(const char *reference, const Case **subject, const Settings **settings,
                         GError **error) {
  g_autofree char *whole = case_file_path(reference);
  g_auto(GStrv) parts = g_regex_split(regex_cached(":([\\w.-]+)(\\[.*\\]|)\\z"), reference, 0);
  gboolean has_case = !file_exists(whole) && g_strv_length(parts) > 2;
  g_autofree char *path = case_file_path(has_case ? parts[0] : reference);
  g_autoptr(CaseFile) file = case_file_load(path, error);
  if (!file)
    return NULL;
  const char *variant = has_case ? parts[2] : "";
  *subject = has_case ? case_named(file, parts[1]) : NULL;
  *settings = settings_of_variant(file, variant);
  if (has_case && (!*subject || (*variant && !*settings))) {
    fail(error, "%s has no case named '%s%s'", path, parts[1], variant);
    return NULL;
  }
  return g_steal_pointer(&file);
}

const Case *case_named(const CaseFile *file, const char *name) {
  return g_hash_table_lookup(file->cases_by_name, name);
}

gboolean case_has_expectations(const Case *subject) {
  for (guint i = 0; i < subject->directives->len; i++)
    if (((const Directive *)subject->directives->pdata[i])->kind > DIRECTIVE_NEEDS)
      return TRUE;
  return FALSE;
}

GPtrArray *case_files_below(const GPtrArray *roots) {
  g_autoptr(GPtrArray) pending = words_new();
  words_add_all(pending, WORDS(roots));
  GPtrArray *files = words_new();
  for (guint i = 0; i < pending->len; i++) {
    const char *path = pending->pdata[i];
    if (!g_file_test(path, G_FILE_TEST_IS_DIR)) {
      if (dialect_of_path(path) != DIALECT_COUNT)
        words_add(files, path, NULL);
    } else if (!g_str_has_suffix(path, "/Inputs")) {
      add_matching_paths(pending, path, "*");
    }
  }
  words_sort(files);
  return files;
}

static int compare_line_with_case(const void *line, const void *element) {
  const Case *subject = *(const Case *const *)element;
  return *(const int *)line < subject->first_line ? -1 : *(const int *)line > subject->last_line;
}

const Case *case_at_line(const CaseFile *file, int line) {
  Case **found = bsearch(&line, file->cases->pdata, file->cases->len, sizeof(Case *), compare_line_with_case);
  return found ? *found : NULL;
}

char *case_source(const CaseFile *file, const Case *const *cases, guint count) {
  GString *source = g_string_new(file->preamble);
  for (guint i = 0; i < count; i++) {
    const Case *before = case_at_line(file, cases[i]->first_line - 1);
    if (before != (i ? cases[i - 1] : NULL))
      g_string_append_printf(source, "#line %d\n", cases[i]->first_line);
    g_string_append(source, cases[i]->text);
    if (!g_str_has_suffix(cases[i]->text, "\n"))
      g_string_append_c(source, '\n');
  }
  return g_string_free(source, FALSE);
}
