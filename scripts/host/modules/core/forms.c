/* Grids of special forms from Lua: rings, surfaces and symmetries. */
#include "core/grid/rings.h"
#include "core/grid/surfaces.h"
#include "core/grid/symmetry.h"
#include "module.h"

static mz_ring_form check_ring_form(lua_State *lua, int index)
{
    luaL_checktype(lua, index, LUA_TTABLE);
    mz_ring_form form;
    form.center = (uint32_t)mz_lua_integer_field(lua, index, "center", 1, UINT32_MAX);
    form.sectors = (uint32_t)mz_lua_integer_field(lua, index, "sectors", 1, UINT32_MAX);
    form.arc = (uint32_t)mz_lua_integer_field(lua, index, "arc", 1, 360);
    form.sides = (uint32_t)mz_lua_integer_field(lua, index, "sides", 0, UINT32_MAX);
    form.spokes = mz_lua_boolean_field(lua, index, "spokes", false);
    form.mirrored = mz_lua_boolean_field(lua, index, "mirrored", false);
    return form;
}

/* rings(form, count), where the form has the members of mz_ring_form */
static int rings(lua_State *lua)
{
    mz_ring_form form = check_ring_form(lua, 1);
    uint32_t count = mz_lua_count(lua, 2, "rings");
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    return mz_lua_fill_grid(lua, slot, mz_grid_rings(mz_context_of(lua), &form, count));
}

/* measure_rings(form, count) -> cells, width, height */
static int measure_rings(lua_State *lua)
{
    mz_ring_form form = check_ring_form(lua, 1);
    return mz_lua_push_extent(lua, mz_measure_rings(&form, mz_lua_count(lua, 2, "rings")));
}

/* cube(size) */
static int cube(lua_State *lua)
{
    uint32_t size = mz_lua_count(lua, 1, "the size");
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    return mz_lua_fill_grid(lua, slot, mz_grid_cube(mz_context_of(lua), size));
}

/* wrap(grid, surface, { across, down }, columns, rows) */
static int wrap(lua_State *lua)
{
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    const char *name = mz_lua_text(lua, 2, "the surface");
    mz_point pitch = mz_lua_point(lua, 3, "the pitch");
    uint32_t size[2] = {mz_lua_count(lua, 4, "columns"), 0};
    size[1] = mz_lua_count(lua, 5, "rows");
    const mz_surface *surface = mz_find_surface(mz_context_of(lua), name);
    mz_lua_ensure(lua, surface);
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    return mz_lua_fill_grid(lua, slot,
                            mz_grid_wrap(mz_context_of(lua), grid, surface, pitch, size));
}

/* symmetric(grid, order, mirror) -> grid; or nil, and "uneven", "hollow" or "broken" */
static int symmetric(lua_State *lua)
{
    static const char *const faults[] = {NULL, "uneven", "hollow", "broken"};
    const mz_grid *grid = mz_lua_check_grid(lua, 1);
    uint32_t order = (uint32_t)mz_lua_integer(lua, 2, "the order", 2, MZ_MAX_SYMMETRY);
    bool mirror = lua_toboolean(lua, 3);
    void **slot = mz_lua_new(lua, &mz_lua_grid);
    mz_symmetry_fault fault;
    mz_grid *made = mz_grid_symmetric(mz_context_of(lua), grid, order, mirror, &fault);
    if (fault == MZ_SYMMETRY_OTHER)
        return mz_lua_fill_grid(lua, slot, made);
    lua_pushnil(lua);
    lua_pushstring(lua, faults[fault]);
    return 2;
}

const luaL_Reg mz_form_makers[] = {{"rings", rings},         {"measure_rings", measure_rings},
                                   {"cube", cube},           {"wrap", wrap},
                                   {"symmetric", symmetric}, {0}};
