/* mazefolio.native.photo: a photograph's tones and lines, and the cells that suit it. */
#include "core/ext/photo/photo.h"
#include "scripts/host/binding/binding.h"

MZ_LUA_TYPE(photo_type, "mazefolio.photo", mz_photo_free);

/* new(greys, columns, rows, { width, height, contrast, negative }) -> photo, and its range */
static int new_photo(lua_State *lua)
{
    size_t length;
    const char *pixels = luaL_checklstring(lua, 1, &length);
    mz_greys greys = {(int)mz_lua_integer(lua, 2, "the columns", 1, INT32_MAX),
                      (int)mz_lua_integer(lua, 3, "the rows", 1, INT32_MAX),
                      (const uint8_t *)pixels};
    luaL_argcheck(lua, length == (size_t)greys.columns * (size_t)greys.rows, 1, "a byte a pixel");
    luaL_checktype(lua, 4, LUA_TTABLE);
    double width = mz_lua_number_field(lua, 4, "width", 0);
    double height = mz_lua_number_field(lua, 4, "height", 0);
    luaL_argcheck(lua, width > 1e-3 && height > 1e-3, 4, "a width and a height");
    mz_exposure exposure = {mz_lua_number_field(lua, 4, "contrast", 1),
                            mz_lua_boolean_field(lua, 4, "negative", false)};
    void **slot = mz_lua_new(lua, &photo_type);
    const mz_photo *photo =
        mz_lua_fill(lua, slot, mz_photo_new(mz_context_of(lua), greys, width, height, exposure));
    mz_lua_report_memory(lua, photo->memory.bytes);
    lua_pushnumber(lua, photo->range);
    return 2;
}

static const mz_grid *check_flat_grid(lua_State *lua, int index)
{
    const mz_grid *grid = mz_lua_check_grid(lua, index);
    if (grid->corner_limit == 0 || !mz_grid_is_flat(grid) || grid->surface)
        mz_lua_fail(lua, "only a flat grid with no crossings or seams can show a photograph");
    return grid;
}

/* photo:tones(grid) -> a list by cell */
static int tones(lua_State *lua)
{
    const mz_photo *photo = mz_lua_check(lua, 1, &photo_type);
    const mz_grid *grid = check_flat_grid(lua, 2);
    double *values = mz_lua_scratch(lua, grid->graph.cell_count, sizeof *values);
    mz_lua_ensure(lua, mz_photo_tones(mz_context_of(lua), photo, grid, values));
    lua_createtable(lua, (int)grid->graph.cell_count, 0);
    for (mz_cell cell = 0; cell < grid->graph.cell_count; cell++) {
        mz_lua_push_datum(lua, round(values[cell] * 100) / 100);
        mz_lua_append(lua);
    }
    return 1;
}

/* photo:grain(grid) -> a list of { cell, cell, number }, and the same as a byte for each edge */
static int grain(lua_State *lua)
{
    const mz_photo *photo = mz_lua_check(lua, 1, &photo_type);
    const mz_grid *grid = check_flat_grid(lua, 2);
    uint8_t *values = mz_lua_scratch(lua, grid->graph.edge_limit, sizeof *values);
    mz_lua_ensure(lua, mz_photo_grain(mz_context_of(lua), photo, grid, values));
    lua_createtable(lua, (int)grid->graph.edge_count, 0);
    MZ_EACH_EDGE (edge, &grid->graph) {
        mz_pair cells = mz_edge_cells(&grid->graph, edge);
        mz_lua_push_cells(lua, (mz_cell[]){cells.a, cells.b}, 2);
        mz_lua_push_datum(lua, values[edge] / 100.0);
        mz_lua_append(lua);
        mz_lua_append(lua);
    }
    lua_pushlstring(lua, (const char *)values, grid->graph.edge_limit);
    return 2;
}

/* photo:cells(columns, rows, least spacing, seed) -> grid */
static int cells(lua_State *lua)
{
    const mz_photo *photo = mz_lua_check(lua, 1, &photo_type);
    uint32_t columns = (uint32_t)mz_lua_integer(lua, 2, "the number of columns", 1, INT32_MAX);
    uint32_t rows = (uint32_t)mz_lua_integer(lua, 3, "the number of rows", 1, INT32_MAX);
    double least = mz_lua_number(lua, 4, "the least spacing");
    luaL_argcheck(lua, least >= 0.3 && least <= 1, 4, "from 0.3 to 1");
    uint64_t seed = (uint64_t)luaL_checkinteger(lua, 5);
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    return mz_lua_fill_grid(lua, slot,
                            mz_photo_cells(mz_context_of(lua), photo, columns, rows, least, seed));
}

/* close_narrow_doors(grid) -> grid */
static int close_narrow_doors(lua_State *lua)
{
    const mz_grid *grid = check_flat_grid(lua, 1);
    luaL_argcheck(lua, grid->shortest_door > 0.1, 1, "a grid with a shortest door");
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    return mz_lua_fill_grid(lua, slot, mz_close_narrow_doors(mz_context_of(lua), grid));
}

/* tour(maze, grain as bytes, length) -> steps used. The maze is changed in place. */
static int tour(lua_State *lua)
{
    mz_maze *maze = mz_lua_check_maze(lua, 1);
    size_t size;
    const uint8_t *costs = (const uint8_t *)luaL_checklstring(lua, 2, &size);
    luaL_argcheck(lua, size == maze->grid->graph.edge_limit, 2, "not a byte an edge");
    uint32_t length = (uint32_t)mz_lua_integer(lua, 3, "the length", 0, UINT32_MAX);
    uint64_t steps = 0;
    mz_lua_ensure(lua, mz_tour(mz_context_of(lua), maze, costs, length, &steps));
    lua_pushinteger(lua, (lua_Integer)steps);
    return 1;
}

MZ_LUA_MODULE(photo)
{
    static const luaL_Reg methods[] = {{"tones", tones}, {"grain", grain}, {"cells", cells}, {0}};
    mz_lua_add_methods(lua, &photo_type, methods);
    static const luaL_Reg functions[] = {
        {"new", new_photo}, {"close_narrow_doors", close_narrow_doors}, {"tour", tour}, {0}};
    luaL_newlib(lua, functions);
    return 1;
}
