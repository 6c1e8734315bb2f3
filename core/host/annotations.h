/* The services by which a plugin gives a maze named data and items. */
#ifndef MZ_ANNOTATIONS_H
#define MZ_ANNOTATIONS_H

#include "work.h"

void mz_serve_annotations(mz_host *host);

/* Checks the data that the plugin has filled in, and numbers it as the grid does. */
void mz_commit_data(mz_work *work);

/* Copies in the result's memory. A text may be NULL. */
void *mz_copy_values(mz_work *work, const void *values, size_t count, size_t size);
const char *mz_copy_text(mz_work *work, const char *text);

#endif
