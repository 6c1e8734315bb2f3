/* Making and reading grids from Lua. */
#include "core/base/limits.h"
#include "core/grid/tilings.h"
#include "core/maze/search.h"
#include "module.h"

#include <stdlib.h>

static uint32_t check_count(lua_State *lua, int index, const char *what)
{
    return (uint32_t)mz_lua_integer(lua, index, what, 1, UINT32_MAX);
}

/* tiling(name, columns, rows) */
static int tiling(lua_State *lua)
{
    const char *name = mz_lua_text(lua, 1, "the tiling");
    uint32_t columns = check_count(lua, 2, "columns"), rows = check_count(lua, 3, "rows");
    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    return mz_lua_own_grid(lua, slot, mz_grid_tile(&context, name, columns, rows), &context);
}

/* tilings() -> a list of what each mz_tiling says of itself */
static int tilings(lua_State *lua)
{
    lua_newtable(lua);
    for (const mz_tiling *const *next = mz_tilings; *next; next++) {
        const mz_tiling *each = *next;
        lua_createtable(lua, 0, 16);
        mz_lua_set_text(lua, "name", each->name);
        mz_lua_set_text(lua, "alias", each->alias);
        mz_lua_set_number(lua, "across", each->pitch.x);
        mz_lua_set_number(lua, "down", each->pitch.y);
        mz_lua_set_number(lua, "cell_area", each->cell_area);
        mz_lua_set_number(lua, "corridor", each->corridor);
        mz_lua_set_integer(lua, "symmetry", each->symmetry ? each->symmetry : 1);
        mz_lua_set_boolean(lua, "radial", each->radial);
        mz_lua_set_boolean(lua, "rectangular", each->rectangular);
        mz_lua_set_boolean(lua, "staggered", each->staggered);
        mz_lua_set_boolean(lua, "typeable", !each->radial && each->measure(3, 5).cells == 3 * 5);
        mz_lua_append(lua);
    }
    return 1;
}

/* measure_tiling(name, columns, rows) -> cells, width, height */
static int measure_tiling(lua_State *lua)
{
    mz_context context = {0};
    const mz_tiling *found = mz_find_tiling(&context, mz_lua_text(lua, 1, "the tiling"));
    if (!found)
        return mz_lua_raise(lua, &context);
    uint32_t columns = check_count(lua, 2, "columns"), rows = check_count(lua, 3, "rows");
    mz_extent extent = found->measure(columns, rows);
    if (extent.cells < 1e18)
        lua_pushinteger(lua, (lua_Integer)extent.cells);
    else
        lua_pushnumber(lua, extent.cells);
    lua_pushnumber(lua, extent.width);
    lua_pushnumber(lua, extent.height);
    return 3;
}

/* check_cells(count, what): the limit for all but generating on a lattice. */
static int check_cells(lua_State *lua)
{
    mz_context context = {0};
    double count = luaL_checknumber(lua, 1);
    return mz_check_cells(&context, count, luaL_checkstring(lua, 2)) ? 0
                                                                     : mz_lua_raise(lua, &context);
}

/* graph(nodes, edges, centers or nil) */
static int graph(lua_State *lua)
{
    lua_settop(lua, 3);
    uint32_t nodes = check_count(lua, 1, "nodes"), count = mz_lua_length(lua, 2, "edges");
    mz_pair *pairs = mz_lua_scratch(lua, count, sizeof *pairs);
    for (uint32_t at = 0; at < count; at++) {
        lua_rawgeti(lua, 2, at + 1);
        if (mz_lua_length(lua, -1, "an edge") != 2)
            return mz_lua_fail(lua, "edge %u must be { node, node }", at + 1);
        lua_rawgeti(lua, -1, 1);
        lua_rawgeti(lua, -2, 2);
        pairs[at].a = (mz_cell)mz_lua_integer(lua, -2, "an edge's node", 1, nodes) - 1;
        pairs[at].b = (mz_cell)mz_lua_integer(lua, -1, "an edge's node", 1, nodes) - 1;
        lua_pop(lua, 3);
    }
    mz_point *centers = NULL;
    if (!lua_isnil(lua, 3)) {
        if (mz_lua_length(lua, 3, "centers") != nodes)
            return mz_lua_fail(lua, "centers must hold a point for each of the %u nodes", nodes);
        centers = mz_lua_scratch(lua, nodes, sizeof *centers);
    }
    for (uint32_t node = 0; centers && node < nodes; node++) {
        lua_rawgeti(lua, 3, node + 1);
        centers[node] = mz_lua_point(lua, -1, "a node's centre");
        lua_pop(lua, 1);
    }
    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    return mz_lua_own_grid(lua, slot, mz_grid_from_graph(&context, nodes, pairs, count, centers),
                           &context);
}

const luaL_Reg mz_grid_makers[] = {
    {"tiling", tiling},           {"tilings", tilings}, {"measure_tiling", measure_tiling},
    {"check_cells", check_cells}, {"graph", graph},     {0}};

static int select_cells(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    uint32_t count = mz_lua_length(lua, 2, "the cells to keep");
    uint64_t *keep = mz_lua_scratch(lua, mz_bit_words(grid->graph.cell_count), sizeof *keep);
    for (uint32_t at = 0; at < count; at++) {
        lua_rawgeti(lua, 2, at + 1);
        mz_set_bit(keep, mz_lua_cell(lua, -1, grid));
        lua_pop(lua, 1);
    }
    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    return mz_lua_own_grid(lua, slot, mz_grid_select(&context, grid, keep), &context);
}

static int stack(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    uint32_t floors = check_count(lua, 2, "floors");
    uint32_t wings = lua_isnoneornil(lua, 3) ? 1 : check_count(lua, 3, "floors");
    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    return mz_lua_own_grid(lua, slot, mz_grid_stack(&context, grid, floors, wings), &context);
}

static int weave(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    double share = fmin(1, fmax(0, mz_lua_number(lua, 2, "weave")));
    uint64_t seed = (uint64_t)luaL_checkinteger(lua, 3);
    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    return mz_lua_own_grid(lua, slot, mz_grid_weave(&context, grid, share, seed), &context);
}

static int blank(lua_State *lua)
{
    mz_grid *grid = mz_lua_check_grid(lua, 1);
    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_new(lua, &mz_lua_maze);
    return mz_lua_own_maze(lua, slot, mz_maze_new(&context, grid), &context);
}

static int info(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    uint32_t floors = grid->floors[0] * grid->floors[1];
    lua_createtable(lua, 0, 12);
    mz_lua_set_integer(lua, "cells", grid->graph.cell_count);
    mz_lua_set_integer(lua, "edges", grid->graph.edge_count);
    mz_lua_set_text(lua, "tiling", mz_grid_tiling_name(grid));
    mz_lua_set_boolean(lua, "whole", grid->size[0] > 0);
    mz_lua_set_integer(lua, "columns", grid->graph.columns);
    mz_lua_set_integer(lua, "rows", grid->graph.rows / floors);
    mz_lua_set_integer(lua, "floor_cells", grid->floor_cells);
    mz_lua_set_integer(lua, "crossings", grid->crossing_count);
    mz_lua_set_boolean(lua, "drawable", grid->corner_limit > 0);
    lua_createtable(lua, 2, 0);
    for (int axis = 0; axis < 2; axis++) {
        lua_pushinteger(lua, grid->floors[axis]);
        lua_rawseti(lua, -2, axis + 1);
    }
    lua_setfield(lua, -2, "floors");
    double bounds[] = {grid->bounds.left, grid->bounds.top, grid->bounds.right,
                       grid->bounds.bottom};
    lua_createtable(lua, 4, 0);
    for (int side = 0; side < 4; side++) {
        lua_pushnumber(lua, bounds[side]);
        lua_rawseti(lua, -2, side + 1);
    }
    lua_setfield(lua, -2, "bounds");
    return 1;
}

static uint32_t floor_rows(const mz_grid *grid)
{
    return grid->graph.rows / (grid->floors[0] * grid->floors[1]);
}

static int cell(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    mz_cell id = mz_lua_cell(lua, 2, grid);
    mz_point center = mz_cell_center(grid, id);
    mz_place place = mz_place_of(&grid->graph, id);
    const mz_crossing *crossing = mz_crossing_at(grid, id);
    lua_createtable(lua, 0, 6);
    mz_lua_set_number(lua, "x", center.x);
    mz_lua_set_number(lua, "y", center.y);
    mz_lua_set_integer(lua, "column", place.column + 1);
    mz_lua_set_integer(lua, "row", (uint32_t)place.row % floor_rows(grid) + 1);
    mz_lua_set_integer(lua, "floor", mz_cell_floor(grid, id) + 1);
    if (crossing && crossing->over == id)
        mz_lua_set_integer(lua, "over", crossing->under + 1);
    else if (crossing)
        mz_lua_set_integer(lua, "under", crossing->over + 1);
    return 1;
}

/* find(column, row, floor) -> cell or nil */
static int find(lua_State *lua)
{
    mz_grid *grid = mz_lua_check_grid(lua, 1);
    const mz_graph *cells = &grid->graph;
    lua_Integer column = mz_lua_integer(lua, 2, "the column", INT32_MIN, UINT32_MAX) - 1;
    lua_Integer row = mz_lua_integer(lua, 3, "the row", INT32_MIN, UINT32_MAX) - 1;
    lua_Integer floor = mz_lua_integer(lua, 4, "the floor", INT32_MIN, UINT32_MAX) - 1;
    bool inside = column >= 0 && column < cells->columns && row >= 0 && row < floor_rows(grid) &&
                  floor >= 0 && floor < (lua_Integer)grid->floors[0] * grid->floors[1];
    mz_context context = mz_lua_context(lua);
    mz_place place = {.row = (int32_t)row, .column = (int32_t)column};
    mz_cell id = MZ_NONE;
    if (inside && !mz_cell_at(&context, grid, place, &id))
        return mz_lua_raise(lua, &context);
    if (id == MZ_NONE)
        lua_pushnil(lua);
    else
        lua_pushinteger(lua, floor * grid->floor_cells + id + 1);
    return 1;
}

static int pieces(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    mz_context context = mz_lua_context(lua);
    uint32_t count;
    uint32_t *labels = mz_label_pieces(&context, &grid->graph, NULL, &count);
    if (!labels)
        return mz_lua_raise(lua, &context);
    free(labels);
    lua_pushinteger(lua, count);
    return 1;
}

int mz_lua_push_neighbors(lua_State *lua, const mz_graph *graph, mz_cell cell, const uint64_t *bits)
{
    lua_newtable(lua);
    lua_Integer count = 0;
    MZ_EACH_STEP (step, graph, cell) {
        if (bits && !mz_bit(bits, step.edge))
            continue;
        lua_pushinteger(lua, (lua_Integer)step.to + 1);
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

static int neighbors(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    return mz_lua_push_neighbors(lua, &grid->graph, mz_lua_cell(lua, 2, grid), NULL);
}

static int sides(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    mz_cell id = mz_lua_cell(lua, 2, grid);
    lua_newtable(lua);
    for (uint32_t index = 0; index < mz_side_count(grid, id); index++) {
        mz_side side = mz_side_at(grid, id, index);
        lua_createtable(lua, 0, 6);
        mz_lua_push_point(lua, side.from);
        lua_setfield(lua, -2, "from");
        mz_lua_push_point(lua, side.to);
        lua_setfield(lua, -2, "to");
        if (side.edge != MZ_NONE) {
            mz_pair pair = mz_edge_cells(&grid->graph, side.edge);
            bool beneath = pair.a != id && pair.b != id;
            mz_lua_set_integer(lua, "neighbor",
                               (beneath ? side.neighbor : pair.a ^ pair.b ^ id) + 1);
        }
        mz_lua_set_boolean(lua, "arc", side.arc);
        mz_lua_set_boolean(lua, "outer", side.outer);
        lua_rawseti(lua, -2, index + 1);
    }
    return 1;
}

int mz_lua_push_edges(lua_State *lua, const mz_graph *graph, const uint64_t *bits, bool wanted)
{
    mz_context context = {0};
    if (!mz_check_cells(&context, graph->cell_count, "that is listed edge by edge"))
        return mz_lua_raise(lua, &context);
    context = mz_lua_context(lua);
    lua_newtable(lua);
    lua_Integer count = 0;
    MZ_EACH_EDGE (edge, graph) {
        if (bits && mz_bit(bits, edge) != wanted)
            continue;
        if (mz_interrupted(&context))
            return mz_lua_raise(lua, &context);
        mz_pair pair = mz_edge_cells(graph, edge);
        mz_lua_push_cells(lua, (mz_cell[]){pair.a, pair.b}, 2);
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

static int edges(lua_State *lua)
{
    return mz_lua_push_edges(lua, &mz_lua_check_grid(lua, 1)->graph, NULL, true);
}

const luaL_Reg mz_grid_methods[] = {
    {"select", select_cells}, {"stack", stack}, {"weave", weave}, {"blank", blank},
    {"info", info},           {"cell", cell},   {"find", find},   {"pieces", pieces},
    {"neighbors", neighbors}, {"sides", sides}, {"edges", edges}, {0}};
