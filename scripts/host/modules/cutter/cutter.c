/* Outlines a figure's walls. It stands apart so that GEOS is loaded only for this. */
#include "renderers/figure/cutter.h"
#include "scripts/host/binding/figure.h"

/* outline(figure, reach, weight) */
static int outline(lua_State *lua)
{
    mz_figure *figure = mz_lua_check(lua, 1, &mz_lua_figure);
    double reach = mz_lua_number(lua, 2, "the walls' thickness");
    double weight = mz_lua_number(lua, 3, "the outline's weight");
    return mz_lua_ensure(lua, mz_outline_walls(mz_context_of(lua), figure, reach, weight));
}

MZ_LUA_MODULE(cutter)
{
    static const luaL_Reg functions[] = {{"outline", outline}, {NULL, NULL}};
    luaL_newlib(lua, functions);
    return 1;
}
