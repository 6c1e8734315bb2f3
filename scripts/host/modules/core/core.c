/* mazefolio.native.core: grids, mazes and seeds. */
#include "core/base/print.h"
#include "core/base/seed.h"
#include "module.h"

#include <mazefolio/random.h>

/* seed(text, ...) -> state */
static int seed(lua_State *lua)
{
    uint64_t state = 0;
    for (int index = 1; index <= lua_gettop(lua); index++) {
        size_t length;
        const char *text = luaL_checklstring(lua, index, &length);
        state = mz_seed_fold(state, text, length);
    }
    lua_pushinteger(lua, (lua_Integer)state);
    return 1;
}

/* below(state, bound) -> a number from 0 to bound - 1, the next state */
static int below(lua_State *lua)
{
    mz_random random = {(uint64_t)luaL_checkinteger(lua, 1)};
    uint32_t bound = (uint32_t)mz_lua_integer(lua, 2, "the count of choices", 1, UINT32_MAX);
    lua_pushinteger(lua, mz_random_below(&random, bound));
    lua_pushinteger(lua, (lua_Integer)random.state);
    return 2;
}

/* set_library(prefix): errors skip the chunks whose names start so. */
static int set_library(lua_State *lua)
{
    luaL_checkstring(lua, 1);
    lua_settop(lua, 1);
    lua_setfield(lua, LUA_REGISTRYINDEX, MZ_LUA_LIBRARY);
    return 0;
}

static int location(lua_State *lua)
{
    mz_lua_push_location(lua);
    return 1;
}

/* in_c_locale(function, ...) -> its first result */
static int in_c_locale(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    locale_t before = mz_enter_c_locale();
    int status = lua_pcall(lua, lua_gettop(lua) - 1, 1, 0);
    mz_leave_c_locale(before);
    return status == LUA_OK ? 1 : lua_error(lua);
}

MZ_LUA_MODULE(core)
{
    static const luaL_Reg functions[] = {{"seed", seed},
                                         {"below", below},
                                         {"set_library", set_library},
                                         {"location", location},
                                         {"in_c_locale", in_c_locale},
                                         {0}};
    mz_lua_add_methods(lua, &mz_lua_grid, mz_grid_methods);
    mz_lua_add_methods(lua, &mz_lua_maze, mz_maze_methods);
    luaL_newlib(lua, functions);
    luaL_setfuncs(lua, mz_grid_makers, 0);
    luaL_setfuncs(lua, mz_form_makers, 0);
    mz_lua_set_text(lua, "version", MZ_VERSION);
    return 1;
}
