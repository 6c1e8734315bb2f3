/* The parts of an SVG that librsvg leaves out or replaces without a word. */
#ifndef MZ_ART_OMISSIONS_H
#define MZ_ART_OMISSIONS_H

#include <gio/gio.h>
#include <stdbool.h>

/* A sentence on each, for g_strfreev. Also sets whether the file has filters. */
char **mz_find_omissions(GFile *file, bool *filtered);

#endif
