/* Raising errors at the line of the user's script. */
#include "binding.h"
#include "core/base/print.h"

#include <string.h>

#define CONTEXT "mazefolio.context"

static mz_context *kept_context(lua_State *lua)
{
    if (lua_getfield(lua, LUA_REGISTRYINDEX, CONTEXT) == LUA_TNIL) {
        lua_pop(lua, 1);
        memset(lua_newuserdatauv(lua, sizeof(mz_context), 0), 0, sizeof(mz_context));
        lua_pushvalue(lua, -1);
        lua_setfield(lua, LUA_REGISTRYINDEX, CONTEXT);
    }
    mz_context *context = lua_touserdata(lua, -1);
    lua_pop(lua, 1);
    return context;
}

mz_context *mz_context_of(lua_State *lua)
{
    mz_context *context = kept_context(lua);
    context->message[0] = '\0';
    return context;
}

mz_context mz_lua_context(lua_State *lua)
{
    return (mz_context){.interrupt = kept_context(lua)->interrupt};
}

int mz_lua_ensure(lua_State *lua, bool succeeded)
{
    return succeeded ? 0 : mz_lua_fail(lua, "%s", kept_context(lua)->message);
}

void mz_lua_push_location(lua_State *lua)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, MZ_LUA_LIBRARY);
    const char *library = lua_tostring(lua, -1);
    lua_pop(lua, 1); /* the registry keeps the string alive */
    lua_Debug frame;
    for (int level = 1; lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline <= 0 || (library && !strncmp(frame.source, library, strlen(library))))
            continue;
        const char *name = frame.source[0] == '@' ? frame.source + 1 : frame.short_src;
        lua_pushfstring(lua, "%s:%d: ", name, frame.currentline);
        return;
    }
    lua_pushliteral(lua, "");
}

int mz_lua_fail(lua_State *lua, const char *format, ...)
{
    /* Printed first, since a finalizer that runs during the raise may change what it quotes. */
    char message[MZ_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    mz_vprint(message, sizeof message, format, arguments);
    va_end(arguments);
    mz_lua_push_location(lua);
    lua_pushstring(lua, message);
    lua_concat(lua, 2);
    return lua_error(lua);
}
