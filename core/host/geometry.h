/* The services that tell a plugin where its cells lie. */
#ifndef MZ_HOST_GEOMETRY_H
#define MZ_HOST_GEOMETRY_H

#include <mazefolio/job.h>

void mz_serve_geometry(mz_host *host);

#endif
