#include "support/process.h"

#include "support/error.h"
#include "support/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUTPUT_LIMIT_MB = 64, FILE_LIMIT_MB = 2048, TICK_MS = 50, GRACE_SECONDS = 5, CHATTY_BYTES = 4096 };

guint64 limit_from_environment(const char *name, guint64 standard) {
  const char *text = g_getenv(name);
  g_autoptr(GError) error = NULL;
  if (text && !g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT, &standard, &error))
    die("%s: %s", name, error->message);
  return standard;
}

guint64 time_limit_seconds(void) {
  return limit_from_environment("GPUCONFORM_TIMEOUT", 120);
}

// What would let the user's environment change a verdict, or the wording that we read.
static const char *const hidden_variables[] = {
    "LANGUAGE",          "CPATH",      "C_INCLUDE_PATH",      "CPLUS_INCLUDE_PATH",
    "NVCC_APPEND_FLAGS", "NVCC_CCBIN", "NVCC_PREPEND_FLAGS",  "CCC_OVERRIDE_OPTIONS",
    "HIPCC_VERBOSE",     "GCC_COLORS", "DEPENDENCIES_OUTPUT", "HIPCC_COMPILE_FLAGS_APPEND",
};

static char **child_environment(const ProcessOptions *options) {
  char **environment = g_get_environ();
  if (!options->unlimited) {
    for (size_t i = 0; i < G_N_ELEMENTS(hidden_variables); i++)
      environment = g_environ_unsetenv(environment, hidden_variables[i]);
    environment = g_environ_setenv(environment, "LC_ALL", "C", TRUE);
    environment = g_environ_setenv(environment, "CCACHE_DISABLE", "1", TRUE);
  }
  if (options->scratch)
    environment = g_environ_setenv(environment, "TMPDIR", options->scratch, TRUE);
  for (char *const *setting = options->environment; setting && *setting; setting++) {
    g_auto(GStrv) parts = g_strsplit(*setting, "=", 2);
    environment = g_environ_setenv(environment, parts[0], parts[1], TRUE);
  }
  return environment;
}

static void set_limit(int resource, rlim_t value) {
  setrlimit(resource, &(struct rlimit){value, value});
}

typedef struct {
  char *const *argv;
  char **environment;
  const char *folder;
  int streams[3];
  rlim_t memory; // 0 for no limits
} Child;

// Returns only if it fails. It runs in the parent's memory, so it makes nothing but system calls.
static void become(const Child *child) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, child->memory ? SIGKILL : SIGINT);
  signal(SIGTTOU, SIG_IGN); // it is no longer in the terminal's foreground group
  set_limit(RLIMIT_CORE, 0);
  if (child->memory) {
    set_limit(RLIMIT_DATA, child->memory);
    set_limit(RLIMIT_FSIZE, (rlim_t)FILE_LIMIT_MB << 20);
  }
  for (int stream = 0; stream < (int)G_N_ELEMENTS(child->streams); stream++)
    dup2(child->streams[stream], stream);
  if (!child->folder || chdir(child->folder) == 0)
    execvpe(child->argv[0], child->argv, child->environment);
}

// g_spawn would fork to set the limits, and so copy our page tables for each compile: on a large file that
// cost grows with the square of its cases. Gives -1 with errno set if the program does not start.
// NOLINTBEGIN(bugprone-unsafe-functions,clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
static pid_t start(const Child *child) {
  volatile int failure = 0;
  pid_t id = vfork();
  if (id == 0) {
    become(child);
    failure = errno;
    _exit(EXIT_NO_VERDICT);
  }
  if (!failure)
    return id;
  waitpid(id, NULL, 0);
  errno = failure;
  return -1;
}
// NOLINTEND(bugprone-unsafe-functions,clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)

// Leaves the child unreaped, so that its group's number cannot be reused before we signal the group.
static gboolean has_exited(pid_t child) {
  siginfo_t info = {0};
  return waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid != 0;
}

static ProcessEnd collect_output(pid_t child, int pipe, gint64 deadline, GString *output) {
  struct pollfd source = {.fd = pipe, .events = POLLIN};
  gulong pause = 100;
  while (!interrupted()) {
    if (g_get_monotonic_time() > deadline)
      return PROCESS_TIMED_OUT;
    if (output->len > (gsize)OUTPUT_LIMIT_MB << 20)
      return PROCESS_FLOODED;
    gboolean exited = has_exited(child);
    if (source.fd >= 0 && poll(&source, 1, exited ? 0 : TICK_MS) > 0) {
      char buffer[65536];
      ssize_t length = read(pipe, buffer, sizeof buffer);
      if (length > 0)
        g_string_append_len(output, buffer, length);
      else if (length == 0)
        source.fd = -1;
      // clang writes a message in many small pieces, and waking for each would be a third of our own work.
      if (length > 0 && length < (ssize_t)sizeof buffer / 2 && output->len > CHATTY_BYTES)
        g_usleep(1000);
    } else if (exited) {
      break;
    } else if (source.fd < 0) {
      g_usleep(pause);
      pause = MIN(pause + pause / 4, (gulong)TICK_MS * 100);
    }
  }
  return PROCESS_EXITED;
}

// Gives a group that cleans up after itself the time to do so.
static void interrupt_group(pid_t child, int *status) {
  kill(-child, SIGINT);
  gint64 deadline = g_get_monotonic_time() + (gint64)GRACE_SECONDS * G_USEC_PER_SEC;
  while (waitpid(-child, status, WNOHANG) >= 0 && g_get_monotonic_time() < deadline)
    g_usleep(2000);
}

static int end_group(pid_t child, gboolean gently) {
  int child_status = 0;
  if (gently)
    interrupt_group(child, &child_status);
  kill(-child, SIGKILL);
  int status;
  for (pid_t ended; (ended = waitpid(-child, &status, 0)) > 0 || errno == EINTR;)
    if (ended == child)
      child_status = status;
  return child_status;
}

static char *finish_output(GString *output) {
  for (gsize i = 0; i < output->len; i++)
    if (!output->str[i])
      output->str[i] = ' ';
  return g_string_free(output, FALSE);
}

Process *process_run(char *const *argv, const ProcessOptions *options) {
  const ProcessOptions standard = {0};
  options = options ? options : &standard;
  exit_if_interrupted();
  prctl(PR_SET_CHILD_SUBREAPER, 1); // orphans become ours, so that we can wait for them
  fflush(stdout);

  g_auto(GStrv) environment = child_environment(options);
  rlim_t memory = options->unlimited ? 0 : (rlim_t)limit_from_environment("GPUCONFORM_MEMORY_MB", 8192) << 20;
  gint64 deadline = options->unlimited
                        ? G_MAXINT64
                        : g_get_monotonic_time() + (gint64)time_limit_seconds() * G_USEC_PER_SEC;
  g_autoptr(GError) error = NULL;
  int ends[2];
  if (!g_unix_open_pipe(ends, FD_CLOEXEC, &error))
    die("%s", error->message);
  int sink = options->show_output ? STDERR_FILENO : ends[1];
  int input = options->in_pipeline ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                   : open("/dev/null", O_RDONLY | O_CLOEXEC);
  pid_t child = start(&(Child){argv,
                               environment,
                               options->folder,
                               {input, options->in_pipeline ? STDOUT_FILENO : sink, sink},
                               memory});
  int failure = errno;
  close(input);
  close(ends[1]);

  Process *process = g_new0(Process, 1);
  if (child > 0) {
    GString *output = g_string_new(NULL);
    process->end = collect_output(child, ends[0], deadline, output);
    int status = end_group(child, options->unlimited && interrupted());
    if (process->end == PROCESS_EXITED && WIFSIGNALED(status))
      process->end = PROCESS_SIGNALLED;
    process->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    process->output = finish_output(output);
  } else {
    *process = (Process){.end = PROCESS_NOT_STARTED,
                         .output = g_strdup_printf("%s: %s", *argv, g_strerror(failure))};
  }
  close(ends[0]);
  exit_if_interrupted();
  return process;
}

void process_free(Process *process) {
  g_free(process->output);
  g_free(process);
}

gboolean process_succeeded(const Process *process) {
  return process->end == PROCESS_EXITED && process->code == 0;
}

char *process_describe(const Process *process) {
  switch (process->end) {
  case PROCESS_EXITED:
    return g_strdup_printf("exited with status %d", process->code);
  case PROCESS_SIGNALLED:
    return g_strdup_printf("was killed by signal %d (%s)", process->code, g_strsignal(process->code));
  case PROCESS_TIMED_OUT:
    return g_strdup_printf("ran past the limit of %" G_GUINT64_FORMAT " s", time_limit_seconds());
  case PROCESS_FLOODED:
    return g_strdup_printf("printed more than the limit of %d MB", OUTPUT_LIMIT_MB);
  default:
    return g_strdup_printf("could not be started: %s", process->output);
  }
}
