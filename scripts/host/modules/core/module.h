/* The parts of mazefolio.native.core. */
#ifndef MZ_CORE_MODULE_H
#define MZ_CORE_MODULE_H

#include "scripts/host/binding/binding.h"

extern const luaL_Reg mz_grid_makers[], mz_grid_methods[], mz_maze_methods[];

/* Pushes a list of { a, b } for the edges whose bit is `wanted`, or for all if `bits` is NULL. */
int mz_lua_push_edges(lua_State *lua, const mz_graph *graph, const uint64_t *bits, bool wanted);

/* Pushes the cells one step from the second argument, by the edges in `open` or, if NULL, any. */
int mz_lua_push_neighbors(lua_State *lua, const mz_grid *grid, const uint64_t *open);

#endif
