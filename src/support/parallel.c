#include "support/parallel.h"

#include "support/error.h"
#include "support/interrupt.h"
#include "support/process.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static char *answer_path(const char *folder, guint index) {
  return g_strdup_printf("%s/%u.json", folder, index);
}

static pid_t start_worker(const char *folder, guint index, Work work, const void *data) {
  fflush(stdout);
  pid_t worker = fork();
  if (worker < 0)
    die("cannot start a process: %s", g_strerror(errno));
  if (worker)
    return worker;
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  json_write_scratch(answer_path(folder, index), work(index, data));
  fflush(stdout);
  _exit(0); // the temporary folders that exit would remove are the parent's
}

static void wait_for_one(GArray *workers) {
  for (guint i = 0; interrupted() && i < workers->len; i++)
    kill(g_array_index(workers, pid_t, i), SIGTERM);
  pid_t ended = wait(NULL);
  for (guint i = 0; i < workers->len; i++)
    if (g_array_index(workers, pid_t, i) == ended || (ended < 0 && errno == ECHILD))
      g_array_remove_index_fast(workers, i);
}

json_t *work_in_parallel(guint count, Work work, const void *data) {
  guint64 limit = limit_from_environment("GPUCONFORM_JOBS", g_get_num_processors());
  g_autoptr(Scratch) folder = scratch_new();
  g_autoptr(GArray) workers = g_array_new(FALSE, FALSE, sizeof(pid_t));
  for (guint next = 0; workers->len || (next < count && !interrupted());)
    if (next < count && workers->len < limit && !interrupted()) {
      pid_t worker = start_worker(folder, next++, work, data);
      g_array_append_val(workers, worker);
    } else {
      wait_for_one(workers);
    }
  exit_if_interrupted();
  json_t *answers = json_array();
  for (guint i = 0; i < count; i++) {
    g_autofree char *path = answer_path(folder, i);
    if (json_array_append_new(answers, json_load_file(path, 0, NULL)) != 0)
      die("a worker process ended without its result");
  }
  return answers;
}
