#include "script.h"

#include "core/base/print.h"

#include <string.h>

/* The host's message begins with the plugin's name; the script's line goes after that. */
static void escape(mz_work *work)
{
    mz_script *script = work->request->script;
    const char *message = work->context->message, *name = work->plugin->name;
    size_t length = strlen(name);
    bool named = strncmp(message, name, length) == 0 && message[length] == ':';
    mz_print(script->failure, sizeof script->failure, "%s", message);
    if (named) {
        mz_lua_push_location(script->lua);
        mz_print(script->failure, sizeof script->failure, "%s: %s%s", name,
                 lua_tostring(script->lua, -1), message + length + 2);
    }
    lua_pushstring(script->lua, script->failure);
    lua_error(script->lua);
}

static int unknown_option(lua_State *lua)
{
    if (lua_type(lua, 2) != LUA_TSTRING)
        return 0;
    return mz_lua_fail(lua, "it read the option '%s', which its descriptor does not list",
                       lua_tostring(lua, 2));
}

/* A copy, so that a script cannot change the choice that it was run with. */
static void push_options(lua_State *lua, int given)
{
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, given);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, -4);
    }
    lua_newtable(lua);
    lua_pushcfunction(lua, unknown_option);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

static void push_object(lua_State *lua, int link, const luaL_Reg *methods, int room)
{
    lua_createtable(lua, 0, room);
    lua_pushvalue(lua, link);
    lua_pushvalue(lua, -2);
    luaL_setfuncs(lua, methods, 2);
}

/* (link, descriptor, options): calls the descriptor's `run` with a new job. */
static int call_run(lua_State *lua)
{
    const mz_job *job = (*(mz_script **)lua_touserdata(lua, 1))->job;
    lua_getfield(lua, 2, "run");
    push_object(lua, 1, mz_job_methods, 32);
    mz_lua_set_integer(lua, "cell_count", job->graph->cell_count);
    mz_lua_set_integer(lua, "start", (lua_Integer)job->start + 1);
    mz_lua_set_integer(lua, "goal", (lua_Integer)job->goal + 1);
    push_options(lua, 3);
    lua_setfield(lua, -2, "options");
    push_object(lua, 1, mz_random_methods, 4);
    lua_setfield(lua, -2, "random");
    lua_call(lua, 1, 0);
    return 0;
}

static bool begins_with_place(const char *message)
{
    for (const char *colon = strchr(message, ':'); colon; colon = strchr(colon + 1, ':')) {
        size_t digits = strspn(colon + 1, "0123456789");
        if (digits > 0 && colon[1 + digits] == ':')
            return true;
    }
    return false;
}

/* Makes any error a text that names a file and a line, which `assert` for one leaves out. */
static int locate(lua_State *lua)
{
    if (!begins_with_place(luaL_tolstring(lua, 1, NULL))) {
        mz_lua_push_location(lua);
        lua_insert(lua, -2);
        lua_concat(lua, 2);
    }
    return 1;
}

mz_script mz_lua_new_script(lua_State *lua, int plugin, int options)
{
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    *(mz_script **)lua_newuserdatauv(lua, sizeof(mz_script *), 0) = NULL;
    return (mz_script){.lua = lua, .plugin = plugin, .options = options, .link = lua_gettop(lua)};
}

void mz_run_script(mz_job *job)
{
    mz_work *work = mz_work_of(job);
    mz_script *script = mz_script_of(job);
    lua_State *lua = script->lua;
    int top = lua_gettop(lua);
    mz_script **link = lua_touserdata(lua, script->link);
    script->job = job;
    *link = script;

    /* Nothing here allocates, for nothing may raise outside the protected call. */
    lua_pushcfunction(lua, locate);
    lua_pushcfunction(lua, call_run);
    lua_pushvalue(lua, script->link);
    lua_getiuservalue(lua, script->plugin, 1);
    lua_pushvalue(lua, script->options);
    work->escape = escape;
    int status = lua_pcall(lua, 3, 0, top + 1);
    work->escape = NULL;
    *link = NULL;

    if (script->failure[0])
        mz_fail(work->context, "%s", script->failure);
    else if (status != LUA_OK)
        mz_fail(work->context, "%s: %s", work->plugin->name, lua_tostring(lua, -1));
    lua_settop(lua, top);
    mz_work_insist(work, status == LUA_OK && !script->failure[0]);
}
