/* A traced drawing, made by one module and used by another. */
#ifndef MZ_BINDING_ARTWORK_H
#define MZ_BINDING_ARTWORK_H

#include "binding.h"

MZ_LUA_TYPE(mz_lua_artwork, "mazefolio.artwork", mz_artwork_free);

#endif
