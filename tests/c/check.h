/* What the C tests share. A test is a program that exits with 0. All but mistakes.c also pass with MLIR's library. */
#ifndef CHECK_H
#define CHECK_H

#include <mlir-c/BuiltinAttributes.h>
#include <mlir-c/BuiltinTypes.h>
#include <mlir-c/Diagnostics.h>
#include <mlir-c/IR.h>
#include <mlir-c/RegisterEverything.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Atomic int failures;

static inline void check(bool holds, const char *file, int line, const char *condition) {
  if (holds) return;
  failures++;
  fprintf(stderr, "%s:%d: %s\n", file, line, condition);
}

#define CHECK(condition) check(condition, __FILE__, __LINE__, #condition)
#define OK(result) mlirLogicalResultIsSuccess(result)
/* Checks the whole text, or a part of it, that a print function gives. */
#define PRINTS(print, object, text) CHECK((print(object, gather, &printed), took(&printed, text, true)))
#define MENTIONS(print, object, text) CHECK((print(object, gather, &printed), took(&printed, text, false)))
/* Checks that the diagnostics since the last check have this in them. */
#define SAID(text) CHECK(took(&said, text, false))

typedef struct {
  char data[1 << 14];
  size_t length;
} Text;

_Thread_local Text printed, said;

static inline MlirStringRef S(const char *text) { return mlirStringRefCreateFromCString(text); }

static inline bool equals(MlirStringRef text, const char *other) { return mlirStringRefEqual(text, S(other)); }

static inline void gather(MlirStringRef piece, void *target) {
  Text *text = target;
  if (text->length + piece.length >= sizeof text->data) abort();
  memcpy(text->data + text->length, piece.data, piece.length);
  text->length += piece.length;
}

/* Compares a text and empties it. */
static inline bool took(Text *text, const char *wanted, bool is_whole) {
  text->data[text->length] = 0;
  text->length = 0;
  bool matches = is_whole ? strcmp(text->data, wanted) == 0 : strstr(text->data, wanted) != NULL;
  if (!matches) fprintf(stderr, "got: %s\n", text->data);
  return matches;
}

static inline MlirLogicalResult hear(MlirDiagnostic diagnostic, void *data) {
  mlirDiagnosticPrint(diagnostic, gather, &said);
  gather(S("\n"), &said);
  for (intptr_t i = 0; i < mlirDiagnosticGetNumNotes(diagnostic); i++) hear(mlirDiagnosticGetNote(diagnostic, i), data);
  return mlirLogicalResultSuccess();
}

static inline MlirContext new_context(void) {
  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  mlirRegisterAllDialects(registry);
  MlirContext cx = mlirContextCreateWithRegistry(registry, false);
  mlirDialectRegistryDestroy(registry);
  const char *names[] = {"cf", "func", "llvm", "memref", "scf"};
  for (int i = 0; i < 5; i++) mlirContextGetOrLoadDialect(cx, S(names[i]));
  mlirContextSetAllowUnregisteredDialects(cx, true);
  mlirContextAttachDiagnosticHandler(cx, hear, NULL, NULL);
  return cx;
}

/* Destroys the context, and gives the exit code. No diagnostic may be left unchecked. */
static inline int finish(MlirContext cx) {
  mlirContextDestroy(cx);
  CHECK(took(&said, "", true));
  return failures != 0;
}

static inline MlirOperation parse(MlirContext cx, const char *text) {
  MlirOperation op = mlirOperationCreateParse(cx, S(text), S("test.mlir"));
  if (mlirOperationIsNull(op)) exit((took(&said, "", true), 1));
  return op;
}

static inline MlirType type(MlirContext cx, const char *text) { return mlirTypeParseGet(cx, S(text)); }

static inline MlirAttribute attribute(MlirContext cx, const char *text) { return mlirAttributeParseGet(cx, S(text)); }

static inline MlirBlock body(MlirOperation op) { return mlirRegionGetFirstBlock(mlirOperationGetFirstRegion(op)); }

static inline MlirOperation child(MlirOperation parent, int position) {
  MlirOperation op = mlirBlockGetFirstOperation(body(parent));
  while (position-- > 0) op = mlirOperationGetNextInBlock(op);
  return op;
}

static inline MlirValue result(MlirOperation op) { return mlirOperationGetResult(op, 0); }

static inline bool is_named(MlirOperation op, const char *name) {
  return equals(mlirIdentifierStr(mlirOperationGetName(op)), name);
}

#endif
