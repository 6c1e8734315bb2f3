#include "outlines.h"

MZ_LUA_TYPE(outline_type, "mazefolio.outline", mz_outline_free);

static int measure(lua_State *lua)
{
    const mz_outline *outline = mz_lua_check_outline(lua, 1);
    mz_box box = mz_outline_bounds(outline);
    if (!(box.right > box.left && box.bottom > box.top))
        return 0;
    double area = 0, length = 0, radius = 0;
    for (uint32_t i = 0; i < outline->ring_count; i++) {
        area += mz_ring_area(mz_outline_ring(outline, i));
        length += mz_ring_length(mz_outline_ring(outline, i));
    }
    for (uint32_t i = 0; i < outline->point_count; i++)
        radius = fmax(radius, mz_length(outline->points[i]));
    lua_newtable(lua);
    mz_lua_set_number(lua, "left", box.left);
    mz_lua_set_number(lua, "top", box.top);
    mz_lua_set_number(lua, "right", box.right);
    mz_lua_set_number(lua, "bottom", box.bottom);
    mz_lua_set_number(lua, "area", fabs(area));
    mz_lua_set_number(lua, "length", length);
    mz_lua_set_number(lua, "radius", radius);
    return 1;
}

mz_outline *mz_lua_new_outline(lua_State *lua)
{
    static const luaL_Reg methods[] = {{"measure", measure}, {NULL, NULL}};
    mz_lua_add_methods(lua, &outline_type, methods);
    void **slot = mz_lua_new(lua, &outline_type);
    return mz_lua_fill(lua, slot, mz_outline_new(mz_context_of(lua)));
}

mz_outline *mz_lua_check_outline(lua_State *lua, int index)
{
    return mz_lua_check(lua, index, &outline_type);
}

void mz_lua_push_rings(lua_State *lua, const mz_outline *outline, uint32_t first, uint32_t count)
{
    lua_newtable(lua);
    for (uint32_t index = first; index < first + count; index++) {
        mz_ring ring = mz_outline_ring(outline, index);
        lua_newtable(lua);
        for (uint32_t at = 0; at < ring.count; at++) {
            mz_lua_push_numbers(lua, (double[]){ring.points[at].x, ring.points[at].y}, 2);
            mz_lua_append(lua);
        }
        mz_lua_append(lua);
    }
}
