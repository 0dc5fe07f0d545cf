// The parts of C99 that OpenCL C leaves out.
// RUN: %check --batch %s -- -cl-std=CL1.2
// RUN: %check --batch %s -- -cl-std=CL2.0
// RUN: %check --batch %s -- -cl-std=CL3.0

// case: function-pointer-variable
// rule: cl-kernel.function-pointer
void function_pointer_variable(void) { void (*callback)(void); } // expect-error: unsupported

// case: function-pointer-parameter
// rule: cl-kernel.function-pointer
void function_pointer_parameter(int (*compare)(int, int)) {} // expect-error: unsupported

// case: function-pointer-field
// rule: cl-kernel.function-pointer
struct function_pointer_field { void (*callback)(void); }; // expect-error: unsupported

// case: function-pointer-typedef
// rule: cl-kernel.function-pointer
typedef void (*function_pointer_typedef)(void); // expect-error: unsupported

// case: address-of-function
// rule: cl-kernel.function-pointer
void address_of_function(void) { (void)&address_of_function; } // expect-error: unsupported

// case: call-through-parentheses
// rule: cl-kernel.parenthesized-callee
void call_through_parentheses_callee(void) {}
void call_through_parentheses(void) { (call_through_parentheses_callee)(); }

// case: plain-call
// rule: cl-kernel.parenthesized-callee
void plain_call_callee(void) {}
void plain_call(void) { plain_call_callee(); }

// case: pointer-to-array
// rule: cl-kernel.function-pointer
void pointer_to_array(int (*row)[4]) {}

// case: direct-recursion
// rule: cl-kernel.recursion
// expect-any
int direct_recursion(int n) { return n < 2 ? n : direct_recursion(n - 1) + direct_recursion(n - 2); }

// case: bit-field
// rule: cl-kernel.bit-field
struct bit_field { uint flag : 1; }; // expect-error: unsupported

// case: unnamed-bit-field
// rule: cl-kernel.bit-field
struct unnamed_bit_field { uint word; uint : 4; }; // expect-error: unsupported

// case: whole-fields
// rule: cl-kernel.bit-field
struct whole_fields { uint flag; };

// case: array-of-run-time-length
// rule: cl-kernel.variable-length-array
void array_of_run_time_length(int n) { int row[n]; } // expect-error: unsupported

// case: local-array-of-work-group-size
// rule: cl-kernel.variable-length-array
kernel void local_array_of_work_group_size(void) { local int tile[get_local_size(0)]; } // expect-error: unsupported

// case: parameter-of-run-time-length
// rule: cl-kernel.variable-length-array
void parameter_of_run_time_length(int n, int rows[][n]) {} // expect-error: unsupported

// case: array-of-enumerated-length
// rule: cl-kernel.variable-length-array
enum { array_of_enumerated_length_n = 4 };
void array_of_enumerated_length(int rows[][4]) { int row[array_of_enumerated_length_n * 2]; }

// case: flexible-array
// rule: cl-kernel.flexible-array
struct flexible_array { int length; float data[]; }; // expect-error: unsupported

// case: sized-last-array
// rule: cl-kernel.flexible-array
struct sized_last_array { int length; float data[1]; };

// case: variadic-declaration
// rule: cl-kernel.variadic-function
void variadic_declaration(int count, ...); // expect-error: unsupported

// case: variadic-definition
// rule: cl-kernel.variadic-function
int variadic_definition(int count, ...) { return count; } // expect-error: unsupported

// case: printf-is-variadic
// rule: cl-kernel.variadic-function
kernel void printf_is_variadic(int i, float4 v) { printf("%d %v4hlf\n", i, v); }

// case: argument-to-empty-list
// rule: cl-kernel.empty-parameter-list
void argument_to_empty_list_callee();
void argument_to_empty_list(void) { argument_to_empty_list_callee(1); } // expect-error: no-match

// case: definition-adds-parameter
// rule: cl-kernel.empty-parameter-list
void definition_adds_parameter();
void definition_adds_parameter(int i) {} // expect-error: redeclaration

// case: no-argument-to-empty-list
// rule: cl-kernel.empty-parameter-list
void no_argument_to_empty_list_callee() {}
void no_argument_to_empty_list(void) { no_argument_to_empty_list_callee(); }

// case: call-before-declaration
// rule: cl-kernel.implicit-declaration
int call_before_declaration(void) { return defined_further_down(); } // expect-error: undeclared

// case: call-after-declaration
// rule: cl-kernel.implicit-declaration
int call_after_declaration_callee(void);
int call_after_declaration(void) { return call_after_declaration_callee(); }
int call_after_declaration_callee(void) { return 1; }

// case: auto-variable
// rule: cl-kernel.auto-and-register
void auto_variable(void) { auto int i = 0; } // expect-error: unsupported

// case: register-variable
// rule: cl-kernel.auto-and-register
void register_variable(void) { register int i = 0; } // expect-error: unsupported

// case: register-parameter
// rule: cl-kernel.auto-and-register
void register_parameter(register int i) {} // expect-error: unsupported

// case: no-storage-class
// rule: cl-kernel.auto-and-register
void no_storage_class(int i) { int j = i; }

// case: restrict-int
// rule: cl-kernel.restrict-non-pointer
void restrict_int(restrict int i) {} // expect-error: attribute

// case: restrict-pointee
// rule: cl-kernel.restrict-non-pointer
void restrict_pointee(global restrict int *p) {} // expect-error: attribute

// case: restrict-pointer
// rule: cl-kernel.restrict-non-pointer
kernel void restrict_pointer(global int *restrict out, const volatile global int *restrict in) { *out = *in; }
