/* The page being drawn, as other native modules see it. */
#ifndef MZ_BINDING_CANVAS_H
#define MZ_BINDING_CANVAS_H

#include "binding.h"

#include <cairo.h>

/* Holds a cairo_t. It is closed when its page ends. */
MZ_LUA_TYPE(mz_lua_canvas, "mazefolio.canvas", cairo_destroy);

/* The Cairo context behind a page's `canvas`: points, from the top left of the trimmed page.
 * Raises if the page has ended. Leave it as found, with cairo_save and cairo_restore. */
cairo_t *mz_lua_check_canvas(lua_State *lua, int index);

/* Sets the source to the colour "#rrggbb". */
void mz_lua_set_color(lua_State *lua, cairo_t *cairo, const char *color);

#endif
