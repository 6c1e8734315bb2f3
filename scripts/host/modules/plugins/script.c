#include "script.h"

#include "core/base/print.h"
#include "rule.h"

#include <string.h>

/* The stack of a protected call. */
enum { LINK = 1, DESCRIPTOR, OPTIONS, CALL, VERDICT };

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

/* One call of a function of the descriptor. */
typedef struct call {
    const char *name;
    const uint32_t *state; /* for `moves`: a cell, and what is carried */
    mz_verdict verdict;    /* for `change` and `review`, if it has its `fork` */
    bool declined;         /* it returned false */
} call;

static void push_job(lua_State *lua, const mz_job *job, bool rule)
{
    push_object(lua, LINK, mz_job_methods, 48);
    if (rule) {
        lua_pushvalue(lua, LINK);
        lua_pushvalue(lua, -2);
        luaL_setfuncs(lua, mz_rule_methods, 2);
    }
    mz_lua_set_integer(lua, "cell_count", job->graph->cell_count);
    mz_lua_set_integer(lua, "start", (lua_Integer)job->start + 1);
    mz_lua_set_integer(lua, "goal", (lua_Integer)job->goal + 1);
    push_options(lua, OPTIONS);
    lua_setfield(lua, -2, "options");
    push_object(lua, LINK, mz_random_methods, 4);
    lua_setfield(lua, -2, "random");
}

/* Calls it with the job, which the first call makes. */
static int make_call(lua_State *lua)
{
    mz_job *job = (*(mz_script **)lua_touserdata(lua, LINK))->job;
    call *own = lua_touserdata(lua, CALL);
    if (own->verdict.fork)
        mz_lua_push_verdict(lua, job, &own->verdict);
    lua_settop(lua, VERDICT);
    lua_getfield(lua, DESCRIPTOR, own->name);
    if (lua_getiuservalue(lua, LINK, 1) == LUA_TNIL) {
        lua_pop(lua, 1);
        push_job(lua, job, mz_work_of(job)->plugin->kind == MZ_RULE);
        lua_pushvalue(lua, -1);
        lua_setiuservalue(lua, LINK, 1);
    }
    if (own->state) {
        mz_lua_push_cell(lua, own->state[0]);
        lua_pushinteger(lua, own->state[1]);
    } else if (own->verdict.fork) {
        lua_pushvalue(lua, VERDICT);
    }
    lua_call(lua, lua_gettop(lua) - VERDICT - 1, 1);
    own->declined = lua_isboolean(lua, -1) && !lua_toboolean(lua, -1);
    if (own->verdict.fork) {
        own->verdict.faults = (uint32_t)mz_lua_integer_field(lua, VERDICT, "faults", 0, INT32_MAX);
        own->verdict.flaws = (uint32_t)mz_lua_integer_field(lua, VERDICT, "flaws", 0, INT32_MAX);
    }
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
    *(mz_script **)lua_newuserdatauv(lua, sizeof(mz_script *), 1) = NULL;
    return (mz_script){.first = lua, .plugin = plugin, .options = options, .link = lua_gettop(lua)};
}

static void call_script(mz_job *job, call *own)
{
    mz_work *work = mz_work_of(job);
    mz_script *script = mz_script_of(job);
    lua_State *lua = script->lua = script->first;
    int top = lua_gettop(lua);
    mz_script **link = lua_touserdata(lua, script->link);
    script->job = job;
    *link = script;

    /* Nothing here allocates, for nothing may raise outside the protected call. */
    lua_pushcfunction(lua, locate);
    lua_pushcfunction(lua, make_call);
    lua_pushvalue(lua, script->link);
    lua_getiuservalue(lua, script->plugin, 1);
    lua_pushvalue(lua, script->options);
    lua_pushlightuserdata(lua, own);
    work->escape = escape;
    int status = lua_pcall(lua, CALL, 0, top + 1);
    work->escape = NULL;
    *link = NULL;

    if (script->failure[0])
        mz_fail(work->context, "%s", script->failure);
    else if (status != LUA_OK)
        mz_fail(work->context, "%s: %s", work->plugin->name, lua_tostring(lua, -1));
    lua_settop(lua, top);
    mz_work_insist(work, status == LUA_OK && !script->failure[0]);
}

void mz_run_script(mz_job *job)
{
    call_script(job, &(call){.name = "run"});
}

static void moves(mz_job *job, mz_cell cell, uint32_t carried)
{
    call_script(job, &(call){.name = "moves", .state = (uint32_t[]){cell, carried}});
}

static bool change(mz_job *job, const mz_verdict *verdict)
{
    call own = {.name = "change", .verdict = *verdict};
    call_script(job, &own);
    return !own.declined;
}

static void review(mz_job *job, mz_verdict *verdict)
{
    call own = {.name = "review", .verdict = *verdict};
    call_script(job, &own);
    *verdict = own.verdict;
}

static void show(mz_job *job)
{
    call_script(job, &(call){.name = "show"});
}

void mz_undo_script(mz_job *job)
{
    call_script(job, &(call){.name = "undo"});
}

static bool has_field(lua_State *lua, int index, const char *key)
{
    bool has = lua_getfield(lua, index, key) != LUA_TNIL;
    lua_pop(lua, 1);
    return has;
}

void mz_stand_in_for_script(lua_State *lua, int index, mz_descriptor *descriptor)
{
    descriptor->run = mz_run_script;
    descriptor->moves = has_field(lua, index, "moves") ? moves : NULL;
    descriptor->change = has_field(lua, index, "change") ? change : NULL;
    descriptor->review = has_field(lua, index, "review") ? review : NULL;
    descriptor->show = has_field(lua, index, "show") ? show : NULL;
}
