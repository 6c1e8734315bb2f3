/* mazefolio.native.tiles: each cell as a tile. */
#include "renderers/export/tiles.h"
#include "core/base/limits.h"
#include "scripts/host/binding/binding.h"

#include <strings.h>

static void set_open_sides(lua_State *lua, const mz_maze *maze, mz_cell cell)
{
    lua_newtable(lua);
    for (uint32_t index = 0; index < mz_side_count(maze->grid, cell); index++) {
        mz_side side = mz_side_at(maze->grid, cell, index);
        if (mz_maze_side_is_open(maze, cell, index, &side)) {
            lua_pushinteger(lua, index + 1);
            mz_lua_append(lua);
        }
    }
    lua_setfield(lua, -2, "open");
}

static void push_tile(lua_State *lua, const mz_maze *maze, mz_cell cell, bool squares)
{
    static const char *const ways[] = {"north", "east", "south", "west"};
    mz_tile tile = mz_classify_tile(maze, cell, squares);
    mz_place place = mz_place_of(&maze->grid->graph, cell);
    lua_createtable(lua, 0, 8);
    mz_lua_set_text(lua, "type", tile.type);
    mz_lua_set_integer(lua, "rotation", tile.rotation);
    mz_lua_set_integer(lua, "column", place.column + 1);
    mz_lua_set_integer(lua, "row", place.row + 1);
    for (int way = 0; way < 4; way++) {
        if (tile.ways >> way & 1)
            mz_lua_set_boolean(lua, ways[way], true);
    }
    if (tile.under)
        mz_lua_set_boolean(lua, "under", true);
    if (!squares)
        set_open_sides(lua, maze, cell);
}

/* classify(native maze) -> list of tiles */
static int classify(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    mz_context *context = mz_context_of(lua);
    uint32_t cells = maze->grid->graph.cell_count;
    mz_lua_ensure(lua, mz_check_cells(context, cells, "that is drawn or exported"));
    bool squares = mz_grid_is_of_squares(maze->grid);
    lua_createtable(lua, (int)cells, 0);
    for (mz_cell cell = 0; cell < cells; cell++) {
        mz_lua_ensure(lua, !mz_interrupted(context));
        push_tile(lua, maze, cell, squares);
        lua_rawseti(lua, -2, cell + 1);
    }
    return 1;
}

/* is_of_squares(native maze) -> boolean */
static int is_of_squares(lua_State *lua)
{
    lua_pushboolean(lua, mz_grid_is_of_squares(mz_lua_check_maze(lua, 1)->grid));
    return 1;
}

/* ends(native maze) -> start, its way, goal, its way: 1 for north to 4 for west, or 0 for an end
 * that opens no border */
static int ends(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    mz_end both[] = {maze->start, maze->goal};
    for (int index = 0; index < 2; index++) {
        lua_pushinteger(lua, both[index].cell + 1);
        lua_pushinteger(lua, ffs((int)mz_opening_way(maze->grid, both[index])));
    }
    return 4;
}

MZ_LUA_MODULE(tiles)
{
    static const luaL_Reg functions[] = {
        {"classify", classify}, {"is_of_squares", is_of_squares}, {"ends", ends}, {NULL, NULL}};
    luaL_newlib(lua, functions);
    return 1;
}
