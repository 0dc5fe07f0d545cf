// Gives a case's generated code to FileCheck, and measures it.
#include "steps/codegen.h"

#include "steps/assembly.h"
#include "steps/device.h"
#include "steps/steps.h"
#include "support/error.h"
#include "support/files.h"
#include "support/text.h"
#include "toolchains/search.h"
#include "toolchains/tags.h"

#define POSITIVE_SUFFIXES "NEXT|SAME|DAG|LABEL|EMPTY|COUNT-\\d+"
#define MODIFIERS "(?:\\{LITERAL\\})?:"

typedef struct {
  const char *name;
  Product product;
} Form;

static const Form forms[] = {
    {"asm", PRODUCT_DEVICE_ASM}, {"llvm", PRODUCT_DEVICE_IR}, {"host-asm", PRODUCT_HOST_ASM}};

static const Form *form_named(const char *name) {
  for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
    if (g_str_equal(forms[i].name, name))
      return &forms[i];
  return NULL;
}

Product codegen_product(const char *argument) {
  return form_named(argument)->product;
}

static gboolean check_argument(const char *argument, GError **error) {
  return form_named(argument) || fail(error, "codegen takes asm, llvm or host-asm, not '%s'", argument);
}

char *codegen_prefixes(const Toolchain *toolchain, const char *separator) {
  g_autoptr(GPtrArray) tags = toolchain_tags(toolchain);
  words_add(tags, "check", NULL);
  g_autofree char *joined = words_join(tags, separator);
  return g_ascii_strup(joined, -1);
}

// FileCheck would pass over a misspelt prefix in silence.
static char *unknown_prefix(const char *text) {
  g_autoptr(GPtrArray) prefixes =
      captures("// *([A-Z][A-Z0-9-]*?)(?:-(?:NOT|" POSITIVE_SUFFIXES "))?" MODIFIERS, text);
  for (char **prefix = WORDS(prefixes); *prefix; prefix++) {
    g_autofree char *tag = g_ascii_strdown(*prefix, -1);
    if (!matches("\\A(CHECK|COM|RUN|REQUIRES|UNSUPPORTED|NOTE|TODO|FIXME)\\z", *prefix) && !tag_exists(tag))
      return g_strdup(*prefix);
  }
  return NULL;
}

// -NOT lines alone would hold for an empty kernel too.
static gboolean checks_are_sound(const Toolchain *toolchain, Verdict *verdict) {
  g_autofree char *unknown = unknown_prefix(verdict->subject->text);
  g_autofree char *prefixes = codegen_prefixes(toolchain, "|");
  g_autofree char *positive =
      g_strdup_printf("(?<![\\w-])(%s)(-(" POSITIVE_SUFFIXES "))?" MODIFIERS, prefixes);
  if (unknown)
    verdict_break(verdict, "'%s' is neither CHECK nor a toolchain's tag in capitals", unknown);
  else if (!matches(positive, verdict->subject->text))
    verdict_break(verdict, "no CHECK line that must match applies to this toolchain");
  return !verdict->broken;
}

// PTX has only virtual registers; the toolkit's own assembler says how many real ones they take.
static int registers_of(const Target *target, const Compile *compile, const char *assembly) {
  g_autofree char *ptxas = cuda_tool(target->toolchain, "ptxas");
  if (!ptxas)
    return assembly_registers(assembly);
  g_autoptr(GPtrArray) command = words_new();
  g_autofree char *output = g_build_filename(compile->scratch, "measured.cubin", NULL);
  words_add(command, ptxas, "-v", "-arch", target->arch, "-o", output, compile->product_path, NULL);
  g_autoptr(Process) process = process_run(WORDS(command), &(ProcessOptions){.scratch = compile->scratch});
  return assembly_registers(process->output);
}

static void measure(const Target *target, Verdict *verdict, const Compile *compile) {
  g_autofree char *assembly = read_data(compile->product_path);
  json_object_set_new(verdict->measurements, "instructions", json_integer(assembly_instructions(assembly)));
  int registers = registers_of(target, compile, assembly);
  if (registers >= 0)
    json_object_set_new(verdict->measurements, "registers", json_integer(registers));
}

static void file_check_product(const Toolchain *toolchain, Verdict *verdict, const Compile *compile) {
  // Blank lines keep FileCheck's line numbers those of the file.
  g_autofree char *padding = g_strnfill((gsize)verdict->subject->first_line - 1, '\n');
  g_autofree char *checks = g_strconcat(padding, verdict->subject->text, NULL);
  g_autofree char *path = g_build_filename(compile->scratch, "checks", NULL);
  write_scratch(path, checks);
  g_autofree char *prefixes = codegen_prefixes(toolchain, ",");
  g_autoptr(GPtrArray) command = words_new();
  words_add(command, llvm_tool("FileCheck"), "checks", "--allow-unused-prefixes", "--check-prefixes",
            prefixes, "--input-file", compile->product_path, NULL);
  const ProcessOptions options = {.environment = (char *[]){"FILECHECK_OPTS=", NULL},
                                  .folder = compile->scratch};
  g_autoptr(Process) process = process_run(WORDS(command), &options);
  if (process_succeeded(process))
    return;
  g_autofree char *line = capture("^checks:(\\d+):\\d+: error: ", process->output);
  g_autofree char *message = capture("error: (.*)", process->output);
  g_autofree char *ending = process_describe(process);
  verdict_keep_output(verdict, process->output);
  if (process->end == PROCESS_EXITED && process->code == 1 && line)
    verdict_deviate(verdict, "!codegen", "the generated code fails the check at line %s: %s", line, message);
  else
    verdict_break(verdict, "FileCheck %s: %s", ending, message ? message : process->output);
}

static void check_form(const Plan *plan, Verdict *verdict, const Form *form) {
  const Toolchain *toolchain = plan->target->toolchain;
  if (!target_can_make(plan->target, form->product)) {
    verdict_skip(verdict, "compiled, but this toolchain gives no %s", form->name);
    return;
  }
  if (!llvm_tool("FileCheck"))
    verdict_break(verdict, "FileCheck was not found: run ./run_tests.sh --setup, or install llvm-tools");
  if (!checks_are_sound(toolchain, verdict))
    return;
  g_autoptr(Compile) compile = plan_compile(plan, &verdict, 1, form->product);
  if (!step_built(verdict, compile, &codegen_step))
    return;
  if (form->product == PRODUCT_DEVICE_ASM)
    measure(plan->target, verdict, compile);
  file_check_product(toolchain, verdict, compile);
}

static void run(Plan *plan, const GPtrArray *verdicts) {
  for (guint i = 0; i < verdicts->len; i++) {
    Verdict *verdict = verdicts->pdata[i];
    g_autoptr(GPtrArray) directives = step_directives(plan, verdict->subject, codegen_step.name);
    for (guint j = 0; j < directives->len; j++)
      check_form(plan, verdict, form_named(((const Directive *)directives->pdata[j])->argument));
  }
}

const Step codegen_step = {.name = "codegen", .check_argument = check_argument, .run = run};
