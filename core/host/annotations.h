/* The services by which a plugin gives a maze named data and items. */
#ifndef MZ_ANNOTATIONS_H
#define MZ_ANNOTATIONS_H

#include "work.h"

void mz_serve_annotations(mz_host *host);

/* Checks the data that the plugin has filled in, and numbers it as the grid does. */
void mz_commit_data(mz_work *work);

#endif
