/* A picture file, as native modules pass it to each other. */
#ifndef MZ_BINDING_ART_H
#define MZ_BINDING_ART_H

#include "binding.h"
#include "renderers/cairo/art/art.h"

MZ_LUA_TYPE(mz_lua_art, "mazefolio.art", mz_art_free);

#endif
