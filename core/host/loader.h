/* Loading one plugin from its file. make/plugin_registry.lua decides which to load. */
#ifndef MZ_LOADER_H
#define MZ_LOADER_H

#include "core/base/context.h"

#include <mazefolio/descriptor.h>

#define MZ_MAX_OPTIONS 32

/* A checked plugin, its structs widened to this release's. Threads may share it. */
typedef struct mz_plugin {
    mz_descriptor descriptor; /* its `options` are those below */
    mz_option options[MZ_MAX_OPTIONS + 1];
    uint32_t option_count;
    void *library;
    atomic_uint references;
} mz_plugin;

/* A failure's message begins with the path. */
mz_plugin *mz_plugin_load(mz_context *context, const char *path);

/* The same for a descriptor that is already in memory. */
mz_plugin *mz_plugin_adopt(mz_context *context, const mz_descriptor *descriptor, const char *path);

mz_plugin *mz_plugin_retain(mz_plugin *plugin);
void mz_plugin_release(mz_plugin *plugin); /* accepts NULL */

#endif
