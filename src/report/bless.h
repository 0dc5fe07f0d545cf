// Rewrites records from results. `overlay` is a team's folder of records, or NULL for ours.
#pragma once
#include "plan/session.h"

gboolean bless_session(const Session *session, GError **error);

// Stored results may hold only some cases of a file, so the entries of the others stay.
gboolean bless_document(const json_t *document, const char *overlay, GError **error);

// Fails at once if the records could not be written at the end.
gboolean bless_check_destination(const char *overlay, GError **error);
