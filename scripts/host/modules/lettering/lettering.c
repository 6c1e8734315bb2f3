/* mazefolio.native.lettering: words as an outline. It alone among the shapes needs Pango. */
#include "renderers/cairo/tracing/lettering.h"
#include "scripts/host/binding/outlines.h"

/* outline(words, font?) -> outline */
static int outline(lua_State *lua)
{
    const char *words = mz_lua_text(lua, 1, "the text");
    const char *font = lua_isnoneornil(lua, 2) ? NULL : mz_lua_path(lua, 2);
    mz_outline *rings = mz_lua_new_outline(lua);
    mz_lua_ensure(lua, mz_lettering(mz_context_of(lua), words, font, rings));
    return 1;
}

MZ_LUA_MODULE(lettering)
{
    static const luaL_Reg functions[] = {{"outline", outline}, {NULL, NULL}};
    luaL_newlib(lua, functions);
    return 1;
}
