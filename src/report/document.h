// Stored results.
#pragma once
#include "report/spool.h"

// Checks the whole shape, so that readers may rely on it. The error names the file.
gboolean document_check(const json_t *document, const char *path, GError **error);
json_t *document_load(const char *path, GError **error);

void document_visit(const json_t *document, ResultVisitor visit, void *data);

// The description of the toolchain with that id, or NULL.
json_t *document_toolchain(const json_t *document, const char *id);

// One document from several, which may be shards of one run. Each sharded toolchain must have all its shards,
// and no result may be there twice.
json_t *documents_merge(char *const *paths, GError **error);
