/* mazefolio.native.aim: measuring mazes and making them to order. Efforts are in the core's whole
 * units, STEP_COST to a step. */
#include "scripts/host/binding/binding.h"

#include "core/base/limits.h"
#include "core/ext/difficulty/metrics.h"
#include "core/ext/difficulty/picture.h"
#include "core/ext/difficulty/tune.h"
#include "core/maze/search.h"

/* measure(maze, blind to open ground) -> counts */
static int measure(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    mz_context context = mz_lua_context(lua);
    mz_metrics metrics;
    if (!(lua_toboolean(lua, 2) ? mz_measure_blind : mz_measure)(&context, maze, &metrics))
        return mz_lua_raise(lua, &context);

    lua_newtable(lua);
    mz_lua_set_integer(lua, "cells", maze->grid->graph.cell_count);
    mz_lua_set_integer(lua, "solid", metrics.texture.solid);
    mz_lua_set_integer(lua, "dead_ends", metrics.texture.dead_ends);
    mz_lua_set_integer(lua, "straights", metrics.texture.straights);
    mz_lua_set_integer(lua, "bends", metrics.texture.bends);
    mz_lua_set_integer(lua, "junctions", metrics.texture.junctions);
    mz_lua_set_integer(lua, "length", metrics.solution_length);
    mz_lua_set_integer(lua, "decisions", metrics.decisions);
    mz_lua_set_integer(lua, "turns", metrics.forward.turns);
    mz_lua_set_integer(lua, "longest_straight", metrics.forward.longest_straight);
    mz_lua_set_integer(lua, "effort", (lua_Integer)metrics.effort);
    mz_lua_set_integer(lua, "forward", (lua_Integer)metrics.forward.effort);
    mz_lua_set_integer(lua, "backward", (lua_Integer)metrics.backward.effort);
    return 1;
}

/* fewest_steps(maze) -> the steps between its ends if it had no walls */
static int fewest_steps(lua_State *lua)
{
    mz_maze bare = *mz_lua_check_maze(lua, 1);
    bare.open = NULL;
    mz_context context = mz_lua_context(lua);
    uint32_t *distances = mz_distances(&context, &bare, bare.start.cell);
    if (!distances)
        return mz_lua_raise(lua, &context);
    uint32_t steps = distances[bare.goal.cell];
    free(distances);
    lua_pushinteger(lua, steps == MZ_NONE ? 0 : steps);
    return 1;
}

/* effort_of_level(thousandths) -> effort */
static int effort_of_level(lua_State *lua)
{
    uint32_t thousandths = (uint32_t)mz_lua_integer(lua, 1, "the level", 1000, 10000);
    lua_pushinteger(lua, (lua_Integer)mz_effort_of_level(thousandths));
    return 1;
}

/* level_of_effort(effort) -> level */
static int level_of_effort(lua_State *lua)
{
    uint64_t effort = (uint64_t)mz_lua_integer(lua, 1, "the effort", 0, LUA_MAXINTEGER);
    lua_pushnumber(lua, mz_level_of_effort(effort));
    return 1;
}

static lua_Integer integer_field(lua_State *lua, int index, const char *key, lua_Integer most)
{
    lua_getfield(lua, index, key);
    lua_Integer value = mz_lua_integer(lua, -1, key, 0, most);
    lua_pop(lua, 1);
    return value;
}

/* From { least =, most = }, or nil for any value. */
static mz_range range_field(lua_State *lua, int index, const char *key)
{
    const lua_Integer largest = INT64_C(1) << 40;
    mz_range range = MZ_ANY_RANGE;
    if (lua_getfield(lua, index, key) != LUA_TNIL) {
        luaL_checktype(lua, -1, LUA_TTABLE);
        range.least = integer_field(lua, -1, "least", largest);
        range.most = integer_field(lua, -1, "most", largest);
    }
    lua_pop(lua, 1);
    return range;
}

/* tune(maze, aim, seed) -> steps used
 * The aim has the members of mz_aim. The maze is changed in place. */
static int tune(lua_State *lua)
{
    mz_maze *maze = mz_lua_check_maze(lua, 1);
    luaL_checktype(lua, 2, LUA_TTABLE);
    mz_aim aim = {.seed = (uint64_t)luaL_checkinteger(lua, 3)};
    aim.length = range_field(lua, 2, "length");
    aim.decisions = range_field(lua, 2, "decisions");
    aim.effort = range_field(lua, 2, "effort");
    aim.slack = (uint32_t)integer_field(lua, 2, "slack", UINT32_MAX);
    aim.steps = (uint64_t)integer_field(lua, 2, "steps", LUA_MAXINTEGER);
    aim.may_overrun = mz_lua_boolean_field(lua, 2, "may_overrun", false);
    aim.trial = (uint64_t)integer_field(lua, 2, "trial", LUA_MAXINTEGER);
    aim.hopeless = integer_field(lua, 2, "hopeless", LUA_MAXINTEGER);

    mz_context context = mz_lua_context(lua);
    uint64_t steps = 0;
    if (!mz_tune(&context, maze, &aim, &steps))
        return mz_lua_raise(lua, &context);
    lua_pushinteger(lua, (lua_Integer)steps);
    return 1;
}

/* ink_cells(grid, columns, rows, squares) -> a string of one byte a cell */
static int ink_cells(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    mz_bitmap bitmap;
    bitmap.columns = (uint32_t)mz_lua_integer(lua, 2, "columns", 1, MZ_MAX_PICTURE_SIDE);
    bitmap.rows = (uint32_t)mz_lua_integer(lua, 3, "rows", 1, MZ_MAX_PICTURE_SIDE);
    size_t size = 0;
    bitmap.squares = (const uint8_t *)luaL_checklstring(lua, 4, &size);
    luaL_argcheck(lua, size == (size_t)bitmap.columns * bitmap.rows, 4, "not a byte a square");

    mz_context context = mz_lua_context(lua);
    void **ink = mz_lua_guard(lua, free);
    *ink = mz_ink_cells(&context, grid, &bitmap);
    if (!*ink)
        return mz_lua_raise(lua, &context);
    lua_pushlstring(lua, *ink, grid->graph.cell_count);
    return 1;
}

static const uint8_t *check_ink(lua_State *lua, int index, const mz_grid *grid)
{
    size_t size = 0;
    const char *ink = luaL_checklstring(lua, index, &size);
    luaL_argcheck(lua, size == grid->graph.cell_count, index, "not a byte a cell");
    return (const uint8_t *)ink;
}

/* picture_ends(grid, ink) -> start, goal */
static int picture_ends(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    const uint8_t *ink = check_ink(lua, 2, grid);
    mz_context context = mz_lua_context(lua);
    mz_cell ends[2];
    if (!mz_picture_ends(&context, grid, ink, ends))
        return mz_lua_raise(lua, &context);
    lua_pushinteger(lua, (lua_Integer)ends[0] + 1);
    lua_pushinteger(lua, (lua_Integer)ends[1] + 1);
    return 2;
}

/* pin_picture(maze, ink, seed) -> cells inked, on the route, and both */
static int pin_picture(lua_State *lua)
{
    mz_maze *maze = mz_lua_check_maze(lua, 1);
    const uint8_t *ink = check_ink(lua, 2, maze->grid);
    uint64_t seed = (uint64_t)luaL_checkinteger(lua, 3);
    mz_context context = mz_lua_context(lua);
    mz_likeness likeness;
    if (!mz_pin_picture(&context, maze, ink, seed, &likeness))
        return mz_lua_raise(lua, &context);
    lua_pushinteger(lua, likeness.inked);
    lua_pushinteger(lua, likeness.length);
    lua_pushinteger(lua, likeness.covered);
    return 3;
}

/* disguise_route(maze, seed) */
static int disguise_route(lua_State *lua)
{
    mz_maze *maze = mz_lua_check_maze(lua, 1);
    uint64_t seed = (uint64_t)luaL_checkinteger(lua, 2);
    mz_context context = mz_lua_context(lua);
    return mz_disguise_route(&context, maze, seed) ? 0 : mz_lua_raise(lua, &context);
}

MZ_LUA_MODULE(aim)
{
    static const luaL_Reg functions[] = {
        {"measure", measure},
        {"fewest_steps", fewest_steps},
        {"effort_of_level", effort_of_level},
        {"level_of_effort", level_of_effort},
        {"tune", tune},
        {"ink_cells", ink_cells},
        {"picture_ends", picture_ends},
        {"pin_picture", pin_picture},
        {"disguise_route", disguise_route},
        {NULL, NULL},
    };
    luaL_newlib(lua, functions);
    mz_lua_set_integer(lua, "STEP_COST", MZ_STEP_COST);
    mz_lua_set_integer(lua, "MAX_PICTURE_CELLS", MZ_MAX_PICTURE_CELLS);
    return 1;
}
