/* mazefolio.native.shapes: grids cut to outlines, Voronoi cells and grids from polygons. */
#include "core/ext/shapes/shapes.h"
#include "core/ext/shapes/letters.h"
#include "scripts/host/binding/artwork.h"
#include "scripts/host/binding/outlines.h"

#include <stdio.h>

static const char *const island_rules[] = {"bridge", "largest", "error", NULL};

MZ_LUA_TYPE(fat_letter, "mazefolio.fat_letter", mz_outline_free);

/* outline(list of polygons) -> outline */
static int outline(lua_State *lua)
{
    uint32_t count = mz_lua_length(lua, 1, "the polygons");
    mz_outline *rings = mz_lua_new_outline(lua);
    mz_context *context = mz_context_of(lua);
    for (uint32_t i = 1; i <= count; i++) {
        char polygon[32], corner[64];
        snprintf(polygon, sizeof polygon, "polygon %u", i);
        snprintf(corner, sizeof corner, "a corner of %s", polygon);
        lua_geti(lua, 1, i);
        uint32_t corners = mz_lua_length(lua, -1, polygon);
        if (corners < 3)
            mz_lua_fail(lua, "%s needs at least three corners, each { x, y }", polygon);
        for (uint32_t j = 1; j <= corners; j++) {
            lua_geti(lua, -1, j);
            mz_lua_ensure(lua, mz_outline_add(context, rings, mz_lua_point(lua, -1, corner)));
            lua_pop(lua, 1);
        }
        mz_lua_ensure(lua, mz_outline_close(context, rings));
        lua_pop(lua, 1);
    }
    mz_lua_report_memory(lua, rings->point_capacity * sizeof(mz_point));
    return 1;
}

/* fatten(outline, growth, clearance) -> rings */
static int fatten(lua_State *lua)
{
    const mz_outline *letter = mz_lua_check_outline(lua, 1);
    double growth = mz_lua_number(lua, 2, "the growth");
    double clearance = mz_lua_number(lua, 3, "the clearance");
    void **slot = mz_lua_new(lua, &fat_letter);
    const mz_outline *fat =
        mz_lua_fill(lua, slot, mz_fatten(mz_context_of(lua), letter, growth, clearance));
    mz_lua_push_rings(lua, fat, 0, fat->ring_count);
    return 1;
}

/* Reads { letters = outline, start = point, goal = point } into a new grid. The ends may be absent.
 */
static void mark_words(lua_State *lua, int index, mz_grid *grid, const mz_fitting *fitting)
{
    static const char *const ends[] = {"start", "goal"};
    lua_getfield(lua, index, "letters");
    const mz_outline *letters = mz_lua_check_outline(lua, lua_gettop(lua));
    mz_lua_ensure(lua, mz_mark_links(mz_context_of(lua), grid, letters, fitting));
    for (int end = 0; end < 2; end++) {
        grid->words.chained = lua_getfield(lua, index, ends[end]) != LUA_TNIL;
        if (grid->words.chained)
            grid->words.ends[end] = mz_in_thousandths(mz_lua_point(lua, -1, "an end"));
    }
    lua_pop(lua, 3);
}

static mz_grid *check_flat_grid(lua_State *lua, int index)
{
    mz_grid *grid = mz_lua_check_grid(lua, index);
    if (grid->corner_limit == 0 || !mz_grid_is_flat(grid))
        mz_lua_fail(lua, "only a flat grid with no crossings can be cut to a shape");
    return grid;
}

/* fit(tiling, outline, islands, { scale, x, y, whole_cells, invert, left, top, right, bottom },
 * words or nil) -> grid, or nil if it is refused; and the report */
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
        .islands = (mz_islands)luaL_checkoption(lua, 3, "bridge", island_rules),
    };
    bool lettered = fitting.linked = lua_istable(lua, 5);
    mz_fit_report report;
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    mz_grid *grid = mz_fit(mz_context_of(lua), tiling, rings, &fitting, &report);
    if (report.refused)
        lua_pushnil(lua);
    else
        mz_lua_fill_grid(lua, slot, grid);
    if (grid && lettered)
        mark_words(lua, 5, grid, &fitting);
    lua_newtable(lua);
    mz_lua_set_integer(lua, "pieces", report.pieces);
    mz_lua_set_integer(lua, "lost_pieces", report.lost_pieces);
    mz_lua_set_integer(lua, "lost_holes", report.lost_holes);
    mz_lua_set_number(lua, "lost_share", report.lost_share);
    mz_lua_set_boolean(lua, "too_fine", report.too_fine);
    return 2;
}

/* fit_drawing(tiling, artwork, { scale, x, y }) -> grid, or nil if it has too little room; and the
 * share of its paper that is left out */
static int fit_drawing(lua_State *lua)
{
    const mz_grid *tiling = check_flat_grid(lua, 1);
    const mz_artwork *artwork = mz_lua_check(lua, 2, &mz_lua_artwork);
    luaL_checktype(lua, 3, LUA_TTABLE);
    mz_fitting fitting = {
        mz_lua_number_field(lua, 3, "scale", 1),
        .offset = {mz_lua_number_field(lua, 3, "x", 0), mz_lua_number_field(lua, 3, "y", 0)}};
    mz_fit_report report;
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    mz_grid *grid = mz_fit_drawing(mz_context_of(lua), tiling, artwork, &fitting, &report);
    if (report.refused)
        lua_pushnil(lua);
    else
        mz_lua_fill_grid(lua, slot, grid);
    lua_pushnumber(lua, report.lost_share);
    return 2;
}

/* keep(tiling, list of cells, islands) -> grid, and how many pieces the cells formed */
static int keep(lua_State *lua)
{
    const mz_grid *tiling = check_flat_grid(lua, 1);
    mz_islands rule = (mz_islands)luaL_checkoption(lua, 3, "bridge", island_rules);
    uint64_t *kept = mz_lua_cell_set(lua, 2, tiling, "the cells");
    uint32_t pieces;
    mz_lua_ensure(lua, mz_join_cells(mz_context_of(lua), &tiling->graph, kept, rule, &pieces));
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    mz_lua_fill_grid(lua, slot, mz_grid_select(mz_context_of(lua), tiling, kept));
    lua_pushinteger(lua, pieces);
    return 2;
}

/* voronoi(columns, rows, seed) -> grid */
static int voronoi(lua_State *lua)
{
    uint32_t columns = (uint32_t)mz_lua_integer(lua, 1, "the number of columns", 1, INT32_MAX);
    uint32_t rows = (uint32_t)mz_lua_integer(lua, 2, "the number of rows", 1, INT32_MAX);
    uint64_t seed = (uint64_t)luaL_checkinteger(lua, 3);
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    return mz_lua_fill_grid(lua, slot, mz_voronoi(mz_context_of(lua), columns, rows, seed));
}

/* polygons(outline, tolerance, shortest door) -> grid */
static int polygons(lua_State *lua)
{
    const mz_outline *rings = mz_lua_check_outline(lua, 1);
    double tolerance = mz_lua_number(lua, 2, "the tolerance");
    double door = mz_lua_number(lua, 3, "the shortest door");
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    return mz_lua_fill_grid(lua, slot,
                            mz_grid_from_polygons(mz_context_of(lua), rings, tolerance, door));
}

MZ_LUA_MODULE(shapes)
{
    static const luaL_Reg functions[] = {
        {"outline", outline}, {"fit", fit},           {"fit_drawing", fit_drawing}, {"keep", keep},
        {"voronoi", voronoi}, {"polygons", polygons}, {"fatten", fatten},           {NULL, NULL}};
    luaL_newlib(lua, functions);
    return 1;
}
