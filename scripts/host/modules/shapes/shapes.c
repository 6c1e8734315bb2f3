/* mazefolio.native.shapes: grids cut to outlines, Voronoi cells and grids from polygons. */
#include "core/ext/shapes/fit.h"
#include "core/ext/shapes/islands.h"
#include "core/ext/shapes/polygons.h"
#include "core/ext/shapes/voronoi.h"
#include "scripts/host/binding/outlines.h"

#include <stdio.h>

static const char *const island_rules[] = {"bridge", "largest", "error", NULL};

static void add_ring(lua_State *lua, mz_outline *outline, int index, const char *what)
{
    mz_context context = mz_lua_context(lua);
    uint32_t count = mz_lua_length(lua, index, what);
    if (count < 3)
        mz_lua_fail(lua, "%s needs at least three corners, each { x, y }", what);
    char corner[64];
    snprintf(corner, sizeof corner, "a corner of %s", what);
    for (uint32_t i = 1; i <= count; i++) {
        lua_geti(lua, index, i);
        if (!mz_outline_add(&context, outline, mz_lua_point(lua, lua_gettop(lua), corner)))
            mz_lua_raise(lua, &context);
        lua_pop(lua, 1);
    }
    if (!mz_outline_close(&context, outline))
        mz_lua_raise(lua, &context);
}

/* outline(list of polygons) -> outline */
static int outline(lua_State *lua)
{
    uint32_t count = mz_lua_length(lua, 1, "the polygons");
    mz_outline *rings = mz_lua_new_outline(lua);
    for (uint32_t i = 1; i <= count; i++) {
        char what[32];
        snprintf(what, sizeof what, "polygon %u", i);
        lua_geti(lua, 1, i);
        add_ring(lua, rings, lua_gettop(lua), what);
        lua_pop(lua, 1);
    }
    mz_lua_report_memory(lua, rings->point_capacity * sizeof(mz_point));
    return 1;
}

static mz_grid *check_flat_grid(lua_State *lua, int index)
{
    mz_grid *grid = mz_lua_check_grid(lua, index);
    if (grid->corner_limit == 0 || grid->floor_cells != grid->graph.cell_count)
        mz_lua_fail(lua, "only a flat grid with no crossings can be cut to a shape");
    return grid;
}

/* fit(tiling, outline, islands, { scale, x, y, whole_cells, invert, left, top, right, bottom })
 * -> grid, or nil if it is refused; and the report */
static int fit(lua_State *lua)
{
    const mz_grid *tiling = check_flat_grid(lua, 1);
    const mz_outline *rings = mz_lua_check_outline(lua, 2);
    luaL_checktype(lua, 4, LUA_TTABLE);
    mz_fitting fitting = {
        .scale = mz_lua_number_field(lua, 4, "scale", 1),
        .offset = {mz_lua_number_field(lua, 4, "x", 0), mz_lua_number_field(lua, 4, "y", 0)},
        .invert = mz_lua_boolean_field(lua, 4, "invert", false),
        .frame = {mz_lua_number_field(lua, 4, "left", 0), mz_lua_number_field(lua, 4, "top", 0),
                  mz_lua_number_field(lua, 4, "right", 1),
                  mz_lua_number_field(lua, 4, "bottom", 1)},
        .whole_cells = mz_lua_boolean_field(lua, 4, "whole_cells", false),
        .islands = (mz_islands)luaL_checkoption(lua, 3, NULL, island_rules),
    };
    mz_context context = mz_lua_context(lua);
    mz_fit_report report;
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    mz_grid *grid = mz_fit(&context, tiling, rings, &fitting, &report);
    if (report.refused)
        lua_pushnil(lua);
    else
        mz_lua_own_grid(lua, slot, grid, &context);
    lua_newtable(lua);
    mz_lua_set_integer(lua, "pieces", report.pieces);
    mz_lua_set_integer(lua, "lost_pieces", report.lost_pieces);
    mz_lua_set_integer(lua, "lost_holes", report.lost_holes);
    mz_lua_set_number(lua, "lost_share", report.lost_share);
    mz_lua_set_boolean(lua, "too_fine", report.too_fine);
    return 2;
}

/* keep(tiling, list of cells, islands) -> grid, and how many pieces the cells formed */
static int keep(lua_State *lua)
{
    const mz_grid *tiling = check_flat_grid(lua, 1);
    uint32_t count = mz_lua_length(lua, 2, "the cells"), pieces;
    mz_islands rule = (mz_islands)luaL_checkoption(lua, 3, NULL, island_rules);
    uint64_t *kept = mz_lua_scratch(lua, mz_bit_words(tiling->graph.cell_count), sizeof *kept);
    for (uint32_t i = 1; i <= count; i++) {
        lua_geti(lua, 2, i);
        mz_set_bit(kept, mz_lua_cell(lua, lua_gettop(lua), tiling));
        lua_pop(lua, 1);
    }
    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    if (!mz_join_cells(&context, &tiling->graph, kept, rule, &pieces))
        return mz_lua_raise(lua, &context);
    mz_lua_own_grid(lua, slot, mz_grid_select(&context, tiling, kept), &context);
    lua_pushinteger(lua, pieces);
    return 2;
}

/* voronoi(columns, rows, seed) -> grid */
static int voronoi(lua_State *lua)
{
    uint32_t columns = (uint32_t)mz_lua_integer(lua, 1, "the number of columns", 1, INT32_MAX);
    uint32_t rows = (uint32_t)mz_lua_integer(lua, 2, "the number of rows", 1, INT32_MAX);
    uint64_t seed = (uint64_t)luaL_checkinteger(lua, 3);
    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    return mz_lua_own_grid(lua, slot, mz_voronoi(&context, columns, rows, seed), &context);
}

/* polygons(outline, tolerance, shortest door) -> grid */
static int polygons(lua_State *lua)
{
    const mz_outline *rings = mz_lua_check_outline(lua, 1);
    double tolerance = mz_lua_number(lua, 2, "the tolerance");
    double door = mz_lua_number(lua, 3, "the shortest door");
    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    return mz_lua_own_grid(lua, slot, mz_grid_from_polygons(&context, rings, tolerance, door),
                           &context);
}

MZ_LUA_MODULE(shapes)
{
    static const luaL_Reg functions[] = {{"outline", outline},   {"fit", fit},
                                         {"keep", keep},         {"voronoi", voronoi},
                                         {"polygons", polygons}, {NULL, NULL}};
    luaL_newlib(lua, functions);
    return 1;
}
