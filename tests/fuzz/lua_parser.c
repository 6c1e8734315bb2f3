/* Feeds bytes to a parser that is written in Lua: the chunk named by FUZZ_SCRIPT returns a function
 * of one string, which raises an error only on a fault. Each pair of Lua lines run in a row is a
 * counter, so that libFuzzer is guided through the Lua code. */
#include <lauxlib.h>
#include <lualib.h>

#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* libFuzzer and Lua's hook pass no state. */
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
static lua_State *parser;
__attribute__((section("__libfuzzer_extra_counters"))) static uint8_t counters[1 << 16];
static unsigned previous_line;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

static void count_line(lua_State *lua, lua_Debug *frame)
{
    (void)lua;
    counters[(previous_line * 521 + (unsigned)frame->currentline) % sizeof counters]++;
    previous_line = (unsigned)frame->currentline;
}

static void check(lua_State *lua, int status)
{
    if (status != LUA_OK) {
        fprintf(stderr, "%s\n", lua_tostring(lua, -1));
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    lua_State *lua = parser;
    if (!lua) {
        lua = parser = luaL_newstate();
        luaL_openlibs(lua);
        check(lua, luaL_dofile(lua, getenv("FUZZ_SCRIPT")));
        lua_sethook(lua, count_line, LUA_MASKLINE, 0);
    }
    previous_line = 0;
    lua_pushvalue(lua, 1);
    lua_pushlstring(lua, (const char *)bytes, length);
    check(lua, lua_pcall(lua, 1, 0, 0));
    return 0;
}
