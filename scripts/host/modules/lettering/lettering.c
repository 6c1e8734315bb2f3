/* mazefolio.native.lettering: words as letters. It alone among the shapes needs Pango. */
#include "renderers/cairo/tracing/lettering.h"
#include "scripts/host/binding/outlines.h"

MZ_LUA_TYPE(lettering_type, "mazefolio.lettering", mz_lettering_free);

/* letters(line, font) -> a list of what each mz_letter has, with `rings`; and whether the line is
 * read from right to left */
static int letters(lua_State *lua)
{
    const char *line = mz_lua_text(lua, 1, "the text"), *font = mz_lua_path(lua, 2);
    void **slot = mz_lua_new(lua, &lettering_type);
    const mz_lettering *set =
        mz_lua_fill(lua, slot, mz_set_letters(mz_context_of(lua), line, font));
    lua_newtable(lua);
    for (size_t index = 0; index < set->letters.count; index++) {
        const mz_letter *letter = &set->letters.items[index];
        lua_newtable(lua);
        mz_lua_set_integer(lua, "start", letter->start + 1);
        mz_lua_set_number(lua, "advance", letter->advance);
        mz_lua_set_boolean(lua, "spoken", letter->spoken);
        mz_lua_set_boolean(lua, "joins", letter->joins);
        mz_lua_set_boolean(lua, "breaks", letter->breaks);
        mz_lua_push_rings(lua, set->outline, letter->first_ring, letter->ring_count);
        lua_setfield(lua, -2, "rings");
        mz_lua_append(lua);
    }
    lua_pushboolean(lua, set->backward);
    return 2;
}

MZ_LUA_MODULE(lettering)
{
    static const luaL_Reg functions[] = {{"letters", letters}, {NULL, NULL}};
    luaL_newlib(lua, functions);
    return 1;
}
