#ifndef MZ_CANVAS_SHAPES_H
#define MZ_CANVAS_SHAPES_H

#include "scripts/host/binding/canvas.h"

extern const luaL_Reg mz_lua_canvas_methods[];

#endif
