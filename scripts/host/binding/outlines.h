/* Outlines as Lua objects, made by one module and used by another. */
#ifndef MZ_BINDING_OUTLINES_H
#define MZ_BINDING_OUTLINES_H

#include "binding.h"
#include "core/ext/shapes/outline.h"

/* Pushes an empty outline. Its :measure() gives { left, top, right, bottom, area, length, radius }
 * with the radius about the origin, or nil if it encloses nothing. */
mz_outline *mz_lua_new_outline(lua_State *lua);

mz_outline *mz_lua_check_outline(lua_State *lua, int index);

/* Pushes so many of an outline's rings, as a list of lists of { x, y }. */
void mz_lua_push_rings(lua_State *lua, const mz_outline *outline, uint32_t first, uint32_t count);

#endif
