/* mazefolio.native.capture: an output that is kept in memory, and becomes a string. */
#include "scripts/host/binding/binding.h"

/* open() -> output */
static int open_capture(lua_State *lua)
{
    void **slot = mz_lua_new(lua, &mz_lua_output);
    mz_lua_fill(lua, slot, mz_output_in_memory(mz_context_of(lua)));
    return 1;
}

/* bytes(output) -> all that was written, after which it takes no more */
static int bytes(lua_State *lua)
{
    mz_output *output = mz_lua_check_output(lua, 1);
    if (ferror(output->stream))
        return mz_lua_fail(lua, "out of memory");
    mz_lua_ensure(lua, mz_output_commit(mz_context_of(lua), output));
    lua_pushlstring(lua, output->bytes, output->length);
    return 1;
}

MZ_LUA_MODULE(capture)
{
    static const luaL_Reg functions[] = {{"open", open_capture}, {"bytes", bytes}, {0}};
    luaL_newlib(lua, functions);
    return 1;
}
