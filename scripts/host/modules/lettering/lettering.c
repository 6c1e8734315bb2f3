/* mazefolio.native.lettering: words as an outline. It alone among the shapes needs Pango. */
#include "renderers/cairo/tracing/lettering.h"
#include "scripts/host/binding/outlines.h"

/* outline(words, font?) -> outline */
static int outline(lua_State *lua)
{
    const char *words = mz_lua_text(lua, 1, "the text");
    const char *font = lua_isnoneornil(lua, 2) ? NULL : mz_lua_path(lua, 2);
    mz_context context = mz_lua_context(lua);
    return mz_lettering(&context, words, font, mz_lua_new_outline(lua))
               ? 1
               : mz_lua_raise(lua, &context);
}

MZ_LUA_MODULE(lettering)
{
    static const luaL_Reg functions[] = {{"outline", outline}, {NULL, NULL}};
    luaL_newlib(lua, functions);
    return 1;
}
