/* Descriptors as Lua tables. */
#include "module.h"

static const char *const promises[] = {"none", "connected", "tree", "perfect", "route", "shortest"};
static const char *const types[] = {NULL, "number", "integer", "boolean", "choice", "text"};
static const char *const needs[] = {"own-grid", "whole-grid", "one-floor", "no-pins", NULL};
static const char *const traits[] = {"streams",    "unicursal",   "uniform",     "deterministic",
                                     "only-opens", "only-closes", "keeps-route", NULL};

/* Sets a field to the list of those names whose bit is set. */
static void set_flags(lua_State *lua, const char *key, const char *const *names, uint32_t flags)
{
    lua_newtable(lua);
    for (; *names; names++, flags >>= 1) {
        if (flags & 1) {
            lua_pushstring(lua, *names);
            mz_lua_append(lua);
        }
    }
    lua_setfield(lua, -2, key);
}

static void push_option(lua_State *lua, const mz_option *option)
{
    lua_newtable(lua);
    mz_lua_set_text(lua, "name", option->name);
    mz_lua_set_text(lua, "help", option->help);
    mz_lua_set_text(lua, "type", types[option->type]);
    switch (option->type) {
    case MZ_OPTION_NUMBER:
        mz_lua_set_number(lua, "default", option->initial);
        mz_lua_set_number(lua, "min", option->least);
        mz_lua_set_number(lua, "max", option->most);
        break;
    case MZ_OPTION_INTEGER:
        mz_lua_set_integer(lua, "default", (lua_Integer)option->initial);
        mz_lua_set_integer(lua, "min", (lua_Integer)option->least);
        mz_lua_set_integer(lua, "max", (lua_Integer)option->most);
        break;
    case MZ_OPTION_BOOLEAN:
        mz_lua_set_boolean(lua, "default", option->initial != 0);
        break;
    case MZ_OPTION_CHOICE:
        mz_lua_set_text(lua, "default", option->choices[(size_t)option->initial]);
        lua_newtable(lua);
        for (int index = 0; option->choices[index]; index++) {
            lua_pushstring(lua, option->choices[index]);
            mz_lua_append(lua);
        }
        lua_setfield(lua, -2, "choices");
        break;
    default:
        mz_lua_set_text(lua, "default", option->initial_text);
    }
}

void mz_lua_push_descriptor(lua_State *lua, const mz_plugin *plugin)
{
    const mz_descriptor *descriptor = &plugin->descriptor;
    lua_newtable(lua);
    mz_lua_set_integer(lua, "abi", descriptor->abi);
    mz_lua_set_integer(lua, "revision", descriptor->revision);
    mz_lua_set_text(lua, "name", descriptor->name);
    mz_lua_set_integer(lua, "kind", descriptor->kind); /* make/plugins.lua names it */
    mz_lua_set_text(lua, "promise", promises[descriptor->promise]);
    mz_lua_set_text(lua, "summary", descriptor->summary);
    mz_lua_set_text(lua, "account", descriptor->account);
    mz_lua_set_text(lua, "look", descriptor->look);
    mz_lua_set_text(lua, "cost", descriptor->cost);
    mz_lua_set_text(lua, "grid", descriptor->grid);
    set_flags(lua, "needs", needs, descriptor->needs);
    set_flags(lua, "traits", traits, descriptor->traits);
    lua_newtable(lua);
    for (uint32_t index = 0; index < plugin->option_count; index++) {
        push_option(lua, &plugin->options[index]);
        mz_lua_append(lua);
    }
    lua_setfield(lua, -2, "options");
}
