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
    for (int index = 0; index < 4; index++) {
        if (tile.ways >> index & 1)
            mz_lua_set_boolean(lua, ways[index], true);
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

/* has_tiles(native maze) -> whether each cell can be a square tile, or each a hexagonal one */
static int has_tiles(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_maze(lua, 1)->grid;
    mz_lua_ensure(
        lua, mz_check_cells(mz_context_of(lua), grid->floor_cells, "that is drawn or exported"));
    mz_cell cell = 0;
    while (cell < grid->floor_cells && mz_is_whole_hexagon(grid, cell))
        cell++;
    lua_pushboolean(lua, cell == grid->floor_cells || mz_grid_is_of_squares(grid));
    return 1;
}

/* Pushes the way, from 1, in which a side of the border faces, or 0 if there is no such side. */
static void push_way(lua_State *lua, const mz_grid *grid, mz_end end)
{
    if (end.side != MZ_NONE && mz_is_whole_hexagon(grid, end.cell))
        lua_pushinteger(lua, mz_hexagon_way(grid, end.cell, end.side) + 1);
    else
        lua_pushinteger(lua, ffs((int)mz_opening_way(grid, end)));
}

/* way(native maze, cell, side) */
static int way(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_maze(lua, 1)->grid;
    mz_cell cell = mz_lua_cell(lua, 2, grid);
    uint32_t side = (uint32_t)mz_lua_integer(lua, 3, "the side", 1, mz_side_count(grid, cell));
    push_way(lua, grid, (mz_end){cell, side - 1});
    return 1;
}

/* ends(native maze) -> start, its way, goal, its way */
static int ends(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    mz_end both[] = {maze->start, maze->goal};
    for (int index = 0; index < 2; index++) {
        lua_pushinteger(lua, both[index].cell + 1);
        push_way(lua, maze->grid, both[index]);
    }
    return 4;
}

/* hexagon(native maze, cell) -> x and y of its middle, the way of its first side, and if it is a
 * bridge the way, from 1 to 3, in which that runs */
static int hexagon(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_maze(lua, 1)->grid;
    mz_cell cell = mz_lua_cell(lua, 2, grid);
    const mz_crossing *crossing = mz_crossing_at(grid, cell);
    mz_cell top = crossing ? crossing->over : cell;
    luaL_argcheck(lua, mz_is_whole_hexagon(grid, top), 2, "not a whole hexagon");
    mz_point middle = mz_between(mz_side_at(grid, top, 0).from, mz_side_at(grid, top, 3).from, 0.5);
    lua_pushnumber(lua, middle.x);
    lua_pushnumber(lua, middle.y);
    lua_pushinteger(lua, mz_hexagon_way(grid, top, 0) + 1);
    if (!crossing || cell != top)
        return 3;
    lua_pushinteger(lua, mz_hexagon_way(grid, top, crossing->deck) % 3 + 1);
    return 4;
}

MZ_LUA_MODULE(tiles)
{
    static const luaL_Reg functions[] = {{"classify", classify}, {"has_tiles", has_tiles},
                                         {"way", way},           {"hexagon", hexagon},
                                         {"ends", ends},         {NULL, NULL}};
    luaL_newlib(lua, functions);
    return 1;
}
