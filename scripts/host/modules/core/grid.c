/* Making and reading grids from Lua. */
#include "core/base/limits.h"
#include "module.h"

/* tiling(name, columns, rows) */
static int tiling(lua_State *lua)
{
    const char *name = mz_lua_text(lua, 1, "the tiling");
    uint32_t columns = mz_lua_count(lua, 2, "columns"), rows = mz_lua_count(lua, 3, "rows");
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    return mz_lua_fill_grid(lua, slot, mz_grid_tile(mz_context_of(lua), name, columns, rows));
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
        mz_lua_set_boolean(lua, "flat_topped", each->flat_topped);
        mz_lua_set_boolean(lua, "zigzag", each->zigzag);
        mz_lua_set_boolean(lua, "typeable", !each->radial && each->measure(3, 5).cells == 3 * 5);
        mz_lua_append(lua);
    }
    return 1;
}

/* measure_tiling(name, columns, rows) -> cells, width, height */
static int measure_tiling(lua_State *lua)
{
    const char *name = mz_lua_text(lua, 1, "the tiling");
    const mz_tiling *found = mz_find_tiling(mz_context_of(lua), name);
    if (!found)
        return mz_lua_ensure(lua, false);
    uint32_t columns = mz_lua_count(lua, 2, "columns"), rows = mz_lua_count(lua, 3, "rows");
    return mz_lua_push_extent(lua, found->measure(columns, rows));
}

/* check_cells(count, what): the limit for all but generating on a lattice. */
static int check_cells(lua_State *lua)
{
    double count = luaL_checknumber(lua, 1);
    return mz_lua_ensure(lua, mz_check_cells(mz_context_of(lua), count, luaL_checkstring(lua, 2)));
}

/* graph(nodes, edges, centers or nil) */
static int graph(lua_State *lua)
{
    lua_settop(lua, 3);
    uint32_t nodes = mz_lua_count(lua, 1, "nodes"), count = mz_lua_length(lua, 2, "edges");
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
    bool placed = !lua_isnil(lua, 3);
    if (placed && mz_lua_length(lua, 3, "centers") != nodes)
        return mz_lua_fail(lua, "centers must hold a point for each of the %u nodes", nodes);
    const mz_point *centers = placed ? mz_lua_points(lua, 3, nodes, "a node's centre") : NULL;
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    mz_grid *grid = mz_grid_from_graph(mz_context_of(lua), nodes, pairs, count, centers);
    return mz_lua_fill_grid(lua, slot, grid);
}

const luaL_Reg mz_grid_makers[] = {
    {"tiling", tiling},           {"tilings", tilings}, {"measure_tiling", measure_tiling},
    {"check_cells", check_cells}, {"graph", graph},     {0}};

static int select_cells(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    const uint64_t *keep = mz_lua_cell_set(lua, 2, grid, "the cells to keep");
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    return mz_lua_fill_grid(lua, slot, mz_grid_select(mz_context_of(lua), grid, keep));
}

/* stack(floors, wings or nil), and then for a few stairs their count and a seed */
static int stack(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    uint32_t floors = mz_lua_count(lua, 2, "floors");
    uint32_t wings = lua_isnoneornil(lua, 3) ? 1 : mz_lua_count(lua, 3, "floors");
    uint32_t stairs = lua_isnoneornil(lua, 4) ? 0 : mz_lua_count(lua, 4, "stairs");
    uint64_t seed = (uint64_t)luaL_optinteger(lua, 5, 0);
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    mz_context *context = mz_context_of(lua);
    const uint32_t both[2] = {floors, wings};
    return mz_lua_fill_grid(lua, slot,
                            stairs ? mz_grid_stack_sparsely(context, grid, both, stairs, seed)
                                   : mz_grid_stack(context, grid, floors, wings));
}

static int weave(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    double share = fmin(1, fmax(0, mz_lua_number(lua, 2, "weave")));
    uint64_t seed = (uint64_t)luaL_checkinteger(lua, 3);
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    return mz_lua_fill_grid(lua, slot, mz_grid_weave(mz_context_of(lua), grid, share, seed));
}

static int blank(lua_State *lua)
{
    mz_grid *grid = mz_lua_check_grid(lua, 1);
    void **slot = mz_lua_new(lua, &mz_lua_maze);
    return mz_lua_fill_maze(lua, slot, mz_maze_new(mz_context_of(lua), grid));
}

static uint32_t floor_rows(const mz_grid *grid)
{
    return grid->graph.rows / mz_floor_count(grid);
}

static int info(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    mz_box box = grid->bounds;
    lua_createtable(lua, 0, 12);
    mz_lua_set_integer(lua, "cells", grid->graph.cell_count);
    mz_lua_set_integer(lua, "edges", grid->graph.edge_count);
    mz_lua_set_text(lua, "tiling", grid->tiling ? grid->tiling->name : NULL);
    mz_lua_set_boolean(lua, "whole", grid->size[0] > 0);
    mz_lua_set_integer(lua, "columns", grid->graph.columns);
    mz_lua_set_integer(lua, "rows", floor_rows(grid));
    mz_lua_set_integer(lua, "floor_cells", grid->floor_cells);
    mz_lua_set_integer(lua, "crossings", grid->crossing_count);
    mz_lua_set_boolean(lua, "drawable", grid->corner_limit > 0);
    if (grid->words.present)
        mz_lua_set_boolean(lua, "lettered", true);
    mz_lua_set_text(lua, "surface", grid->surface ? grid->surface->name : NULL);
    if (grid->symmetry.mirror)
        mz_lua_set_text(lua, "symmetry", "mirror");
    else if (grid->symmetry.order > 0)
        mz_lua_set_integer(lua, "symmetry", grid->symmetry.order);
    lua_createtable(lua, 2, 0);
    for (int axis = 0; axis < 2; axis++) {
        lua_pushinteger(lua, grid->floors[axis]);
        mz_lua_append(lua);
    }
    lua_setfield(lua, -2, "floors");
    mz_lua_push_numbers(lua, (double[]){box.left, box.top, box.right, box.bottom}, 4);
    lua_setfield(lua, -2, "bounds");
    return 1;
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
    lua_Integer column = mz_lua_integer(lua, 2, "the column", INT32_MIN, UINT32_MAX) - 1;
    lua_Integer row = mz_lua_integer(lua, 3, "the row", INT32_MIN, UINT32_MAX) - 1;
    lua_Integer floor = mz_lua_integer(lua, 4, "the floor", INT32_MIN, UINT32_MAX) - 1;
    mz_place place = {.row = (int32_t)row, .column = (int32_t)column};
    mz_cell id = MZ_NONE;
    if (column >= 0 && column < grid->graph.columns && row >= 0 && row < floor_rows(grid) &&
        floor >= 0 && floor < mz_floor_count(grid))
        mz_lua_ensure(lua, mz_cell_at(mz_context_of(lua), grid, place, &id));
    mz_lua_push_cell(lua, id == MZ_NONE ? id : (mz_cell)floor * grid->floor_cells + id);
    return 1;
}

int mz_lua_push_neighbors(lua_State *lua, const mz_grid *grid, const uint64_t *open)
{
    mz_cell cell = mz_lua_cell(lua, 2, grid);
    lua_newtable(lua);
    lua_Integer count = 0;
    MZ_EACH_OPEN_STEP (step, &grid->graph, open, cell) {
        lua_pushinteger(lua, (lua_Integer)step.to + 1);
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

static int neighbors(lua_State *lua)
{
    return mz_lua_push_neighbors(lua, mz_lua_check_grid(lua, 1), NULL);
}

static int sides(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    mz_cell id = mz_lua_cell(lua, 2, grid);
    lua_newtable(lua);
    for (uint32_t index = 0; index < mz_side_count(grid, id); index++) {
        mz_side side = mz_side_at(grid, id, index);
        lua_createtable(lua, 0, 6);
        mz_lua_set_point(lua, "from", side.from);
        mz_lua_set_point(lua, "to", side.to);
        if (side.edge != MZ_NONE) {
            mz_pair pair = mz_edge_cells(&grid->graph, side.edge);
            bool beneath = pair.a != id && pair.b != id;
            mz_lua_set_integer(lua, "neighbor",
                               (beneath ? side.neighbor : pair.a ^ pair.b ^ id) + 1);
        }
        mz_lua_set_boolean(lua, "arc", side.arc);
        mz_lua_set_boolean(lua, "outer", side.outer);
        if (side.link)
            mz_lua_set_boolean(lua, "link", true);
        if (mz_side_is_seam(&side))
            mz_lua_set_boolean(lua, "seam", true);
        lua_rawseti(lua, -2, index + 1);
    }
    return 1;
}

/* seams() -> a list of { cells, sides } */
static int seams(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    lua_newtable(lua);
    for (uint32_t at = 0; at < grid->seam_count; at++) {
        lua_createtable(lua, 0, 2);
        mz_lua_push_cells(lua, grid->seams[at].cells, 2);
        lua_setfield(lua, -2, "cells");
        mz_lua_push_cells(lua, grid->seams[at].sides, 2);
        lua_setfield(lua, -2, "sides");
        mz_lua_append(lua);
    }
    return 1;
}

/* tints() -> a list of { color, area }, for the rings of colour in the grid's artwork. A hole's
 * area has the other sign. */
static int tints(lua_State *lua)
{
    const mz_artwork *artwork = mz_lua_check_grid(lua, 1)->artwork;
    lua_newtable(lua);
    for (size_t at = 0; artwork && at < artwork->contours.count; at++) {
        mz_contour contour = artwork->contours.items[at];
        if (contour.kind != MZ_TINT)
            continue;
        double area = 0;
        for (uint32_t index = 0; index < contour.count; index++)
            area += mz_cross(mz_contour_points(artwork, contour)[index],
                             mz_segment_end(artwork, contour, index));
        lua_newtable(lua);
        mz_lua_set_number(lua, "color", contour.color);
        mz_lua_set_number(lua, "area", area / 2);
        mz_lua_append(lua);
    }
    return 1;
}

int mz_lua_push_edges(lua_State *lua, const mz_graph *graph, const uint64_t *bits, bool wanted)
{
    mz_context *context = mz_context_of(lua);
    mz_lua_ensure(lua, mz_check_cells(context, graph->cell_count, "that is listed edge by edge"));
    lua_newtable(lua);
    lua_Integer count = 0;
    MZ_EACH_EDGE (edge, graph) {
        if (bits && mz_bit(bits, edge) != wanted)
            continue;
        mz_lua_ensure(lua, !mz_interrupted(context));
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

const luaL_Reg mz_grid_methods[] = {{"select", select_cells},
                                    {"stack", stack},
                                    {"weave", weave},
                                    {"blank", blank},
                                    {"info", info},
                                    {"cell", cell},
                                    {"find", find},
                                    {"neighbors", neighbors},
                                    {"sides", sides},
                                    {"edges", edges},
                                    {"seams", seams},
                                    {"tints", tints},
                                    {0}};
