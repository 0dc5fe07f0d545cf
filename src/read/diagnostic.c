#include "read/diagnostic.h"

#include "support/text.h"

#include <stdlib.h>
#include <string.h>

#define ERROR_SEVERITY "(?:fatal |catastrophic |internal (?:compiler )?|command-line )?error"

// FILE:LINE:COLUMN: error: ... (clang, gcc) and FILE(LINE): error #20-D: ... (NVIDIA's front end).
static const char *const located_line =
    "^(?<file>\\S.*?)(?|:(?<line>\\d+)(?::\\d+)?|\\((?<line>\\d+)\\)): "
    "(?i)(?<severity>" ERROR_SEVERITY "|warning|note|remark)(?: #\\d+(?:-D)?)?: (?<text>.*)";

// error: FILE:LINE:COLUMN <Spelling=...>: ... (PoCL, which gives no notes).
static const char *const severity_first_line =
    "^(?<severity>error|warning): (?<file>\\S.*?):(?<line>\\d+):\\d+(?: <Spelling=.*?>)?: (?<text>.*)";

// "clang: error: ...", "ptxas x.ptx, line 3; error   : ...", "LLVM ERROR: ..." and the like.
static const char *const tool_line =
    "^(?:\\S+?(?: .*, line \\d+;|:)? +)?"
    "(?i)(?<severity>" ERROR_SEVERITY "|fatal|warning)(?: #\\d+(?:-D)?)? *: (?<text>.*)";

// Failures that no program announces with a severity.
static const char *const bare_failure =
    "^(?:Stack dump:|Segmentation fault|Aborted|Killed|terminate called"
    "|virtual memory exhausted|\\S+: out of memory|\\S.*No space left on device"
    "|\\S*ld: cannot find |\\S.*(?:undefined reference to|multiple definition of) [`']"
    "|Build option -cl-std)";

static const char *const chain_note =
    "^(?:in instantiation of|(?:which is )?called by|in call to|in implicit |in defaulted |in evaluation of "
    "|in value-initialization|while (?:substituting|checking|declaring|rewriting|building|calculating)"
    "|during template argument deduction|in expansion of macro|in inlined function)";
static const char *const macro_note = "^(?:expanded from|in definition of macro)";
static const char *const instance_note =
    "^(?:in instantiation of|while (?:substituting|checking)|during template)";

// An implicit member has no line, so NVIDIA's front end gives it that of the last function that it looked at.
static const char *const call_from_special_member = " from a [\\w ]+ function\\(\".*?(?:\\b(\\w+)(?:<.*>)? "
                                                    "*:: *~?\\1\\b|operator ?(?:==?|<=>)|inheriting\\])";

typedef struct {
  const char *source_path;
  GPtrArray *diagnostics;
  Diagnostic *current;
  char *current_file;
  gboolean in_chain; // the last note was one of the chain, so a macro note after it is too
} Reader;

static void diagnostic_clear(void *data) {
  Diagnostic *diagnostic = data;
  g_free(diagnostic->text);
  g_free(diagnostic->elsewhere);
  g_string_free(diagnostic->notes, TRUE);
  g_string_free(diagnostic->instances, TRUE);
  g_array_unref(diagnostic->lines);
  g_array_unref(diagnostic->mentions);
  g_ptr_array_unref(diagnostic->classes);
}

static void diagnostic_unref(void *diagnostic) {
  g_rc_box_release_full(diagnostic, diagnostic_clear);
}

Diagnostic *diagnostic_ref(const Diagnostic *diagnostic) {
  return g_rc_box_acquire((Diagnostic *)diagnostic);
}

GPtrArray *diagnostics_new(void) {
  return g_ptr_array_new_with_free_func(diagnostic_unref);
}

static void start_diagnostic(Reader *reader, const char *severity, const char *text) {
  Diagnostic *diagnostic = g_rc_box_new0(Diagnostic);
  gboolean internal = g_ascii_strncasecmp(severity, "internal", strlen("internal")) == 0;
  g_autofree char *message = internal ? g_strconcat("internal compiler error: ", text, NULL) : g_strdup(text);
  diagnostic->is_error = !matches("(?i)warning|remark", severity);
  diagnostic->text = g_strchomp(printable(message));
  diagnostic->may_be_misplaced =
      g_str_has_prefix(text, "calling ") && matches(call_from_special_member, text);
  diagnostic->notes = g_string_new(NULL);
  diagnostic->instances = g_string_new(NULL);
  diagnostic->lines = g_array_new(FALSE, FALSE, sizeof(int));
  diagnostic->mentions = g_array_new(FALSE, FALSE, sizeof(int));
  diagnostic->classes = words_new();
  g_ptr_array_add(reader->diagnostics, diagnostic);
  reader->current = diagnostic;
  reader->in_chain = TRUE;
  g_clear_pointer(&reader->current_file, g_free);
}

static void add_line(const Reader *reader, GArray *lines, const char *file, const char *line_text) {
  int line = (int)MIN(strtol(line_text, NULL, 10), G_MAXINT);
  if (line > 0 && g_strcmp0(file, reader->source_path) == 0)
    g_array_append_val(lines, line);
}

static void append_line(GString *lines, const char *text) {
  g_string_append_c(g_string_append(lines, text), '\n');
}

static void add_note(Reader *reader, const char *file, const char *line, const char *text) {
  Diagnostic *diagnostic = reader->current;
  append_line(diagnostic->notes, text);
  // Most notes are candidates, which spares them the patterns.
  if (g_str_has_prefix(text, "candidate "))
    reader->in_chain = FALSE;
  else if (!matches(macro_note, text))
    reader->in_chain = matches(chain_note, text);
  add_line(reader, reader->in_chain ? diagnostic->lines : diagnostic->mentions, file, line);
  if (reader->in_chain && matches(instance_note, text))
    append_line(diagnostic->instances, text);
}

static void read_located(Reader *reader, const GMatchInfo *match) {
  g_autofree char *file = g_match_info_fetch_named(match, "file");
  g_autofree char *line = g_match_info_fetch_named(match, "line");
  g_autofree char *severity = g_match_info_fetch_named(match, "severity");
  g_autofree char *text = g_match_info_fetch_named(match, "text");
  if (g_str_equal(severity, "note")) {
    if (reader->current)
      add_note(reader, file, line, text);
    return;
  }
  start_diagnostic(reader, severity, text);
  add_line(reader, reader->current->lines, file, line);
  if (!reader->current->lines->len)
    reader->current->elsewhere = g_strdup_printf("%s:%s", file, line);
  reader->current_file = g_steal_pointer(&file);
}

// NVIDIA's front end indents what belongs to a message, its instantiations included.
static void read_continuation(Reader *reader, const char *text) {
  Diagnostic *diagnostic = reader->current;
  append_line(diagnostic->notes, text);
  if (!matches("^(?:detected during )?(?:instantiation|implicit generation|processing) of ", text))
    return;
  if (!strstr(text, "implicit generation of \""))
    append_line(diagnostic->instances, text);
  g_autofree char *line = capture(".* at line (\\d+)(?: of .*)?$", text);
  g_autofree char *file = capture(".* at line \\d+ of \"?(.*?)\"?$", text);
  if (line)
    add_line(reader, diagnostic->lines, file ? file : reader->current_file, line);
}

static gboolean is_caret_line(const char *line) {
  return line && line[strspn(line, " \t~")] == '^';
}

static void read_line(Reader *reader, const char *line, const char *next) {
  if (!*line || is_caret_line(line))
    return;
  if (g_ascii_isspace(*line)) {
    // A line above a caret is the source, echoed: it may hold anything, even "error:".
    if (reader->current && !is_caret_line(next) && strspn(line, " ") >= 10)
      read_continuation(reader, line + strspn(line, " "));
    return;
  }
  g_autoptr(GMatchInfo) located = NULL;
  g_autoptr(GMatchInfo) tool = NULL;
  gboolean severity_first = g_str_has_prefix(line, "error: ") || g_str_has_prefix(line, "warning: ");
  if (g_regex_match(regex_cached(severity_first ? severity_first_line : located_line), line, 0, &located)) {
    read_located(reader, located);
  } else if (is_caret_line(next)) {
    return;
  } else if (g_regex_match(regex_cached(tool_line), line, 0, &tool)) {
    g_autofree char *severity = g_match_info_fetch(tool, 1);
    g_autofree char *text = g_match_info_fetch(tool, 2);
    start_diagnostic(reader, severity, text);
  } else if (matches(bare_failure, line)) {
    start_diagnostic(reader, "error", line);
  } else if (reader->current && g_str_has_suffix(line, "): here")) {
    g_autofree char *file = capture("^(.*)\\(\\d+\\): here$", line);
    g_autofree char *number = capture("\\((\\d+)\\): here$", line);
    if (number)
      add_line(reader, reader->current->lines, file && *file ? file : reader->current_file, number);
  }
}

GPtrArray *diagnostics_read(const char *output, const char *source_path) {
  Reader reader = {.source_path = source_path, .diagnostics = diagnostics_new()};
  g_autofree char *lines = g_strdup(output);
  char *rest = lines;
  for (char *line = strsep(&rest, "\n"), *next; line; line = next) {
    next = strsep(&rest, "\n");
    read_line(&reader, line, next);
  }
  g_free(reader.current_file);
  return reader.diagnostics;
}

gboolean diagnostic_is(const Diagnostic *diagnostic, const char *class_name) {
  return words_have(diagnostic->classes, class_name);
}

gboolean diagnostic_points_at(const Diagnostic *diagnostic, int line) {
  for (guint i = 0; i < diagnostic->lines->len; i++)
    if (g_array_index(diagnostic->lines, int, i) == line)
      return TRUE;
  return FALSE;
}

const Diagnostic *first_error(const GPtrArray *diagnostics, const char *class_name) {
  for (guint i = 0; i < diagnostics->len; i++) {
    const Diagnostic *diagnostic = diagnostics->pdata[i];
    if (diagnostic->is_error && (!class_name || diagnostic_is(diagnostic, class_name)))
      return diagnostic;
  }
  return NULL;
}
