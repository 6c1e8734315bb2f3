#ifndef MZ_CANVAS_SHAPES_H
#define MZ_CANVAS_SHAPES_H

#include "scripts/host/binding/canvas.h"

/* Gives canvases their methods: path, cover, push and pop. */
void mz_lua_add_canvas_methods(lua_State *lua);

#endif
