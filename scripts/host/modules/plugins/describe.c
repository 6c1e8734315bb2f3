/* Descriptors as Lua tables, and back. */
#include "module.h"

static const char *const promises[] = {"none",  "connected", "tree", "perfect",
                                       "route", "shortest",  NULL};
static const char *const types[] = {"", "number", "integer", "boolean", "choice", "text", NULL};
static const char *const needs[] = {"own-grid", "whole-grid", "one-floor", "no-pins", NULL};
static const char *const traits[] = {
    "streams",      "unicursal",   "uniform",    "deterministic", "only-opens",    "only-closes",
    "keeps-route",  "fixed-walls", "open-board", "leaps",         "no-cell-twice", "whole-cells",
    "counts-turns", NULL};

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
    mz_lua_set_integer(lua, "kind", descriptor->kind); /* the registry names it */
    mz_lua_set_text(lua, "promise", promises[descriptor->promise]);
    mz_lua_set_text(lua, "summary", descriptor->summary);
    mz_lua_set_text(lua, "account", descriptor->account);
    mz_lua_set_text(lua, "look", descriptor->look);
    mz_lua_set_text(lua, "cost", descriptor->cost);
    mz_lua_set_text(lua, "grid", descriptor->grid);
    mz_lua_set_text(lua, "instruction", descriptor->instruction);
    mz_lua_set_text(lua, "title", descriptor->title);
    mz_lua_set_text(lua, "grids", descriptor->grids);
    if (descriptor->cells > 0)
        mz_lua_set_integer(lua, "cells", descriptor->cells);
    set_flags(lua, "needs", needs, descriptor->needs);
    set_flags(lua, "traits", traits, descriptor->traits);
    lua_newtable(lua);
    for (uint32_t index = 0; index < plugin->option_count; index++) {
        push_option(lua, &plugin->options[index]);
        mz_lua_append(lua);
    }
    lua_setfield(lua, -2, "options");
}

static uint32_t read_flags(lua_State *lua, int index, const char *key, const char *const *names)
{
    uint32_t flags = 0;
    lua_getfield(lua, index, key);
    for (uint32_t left = mz_lua_length(lua, -1, key); left > 0; left--) {
        lua_rawgeti(lua, -1, left);
        flags |= 1U << luaL_checkoption(lua, -1, NULL, names);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return flags;
}

static double any_number(lua_State *lua, int index, const char *key)
{
    lua_getfield(lua, index, key);
    double number = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    return number;
}

/* The option is on top of the stack, and is made to hold on to the array of its choices. */
static mz_option read_option(lua_State *lua)
{
    int index = lua_gettop(lua);
    mz_option option = {.name = mz_lua_text_field(lua, index, "name", ""),
                        .help = mz_lua_text_field(lua, index, "help", NULL),
                        .type = (uint32_t)mz_lua_choice_field(lua, index, "type", types),
                        .initial = any_number(lua, index, "initial"),
                        .least = any_number(lua, index, "least"),
                        .most = any_number(lua, index, "most"),
                        .initial_text = mz_lua_text_field(lua, index, "initial_text", NULL)};
    if (lua_getfield(lua, index, "choices") != LUA_TNIL) {
        uint32_t count = mz_lua_length(lua, -1, "choices");
        const char **choices = lua_newuserdatauv(lua, (count + 1) * sizeof *choices, 0);
        lua_setfield(lua, index, "choice_array");
        for (uint32_t at = 0; at < count; at++) {
            lua_rawgeti(lua, -1, at + 1);
            choices[at] = mz_lua_text(lua, -1, "a choice");
            lua_pop(lua, 1);
        }
        choices[count] = NULL;
        option.choices = choices;
    }
    lua_pop(lua, 1);
    return option;
}

void mz_lua_read_descriptor(lua_State *lua, int index, mz_descriptor *descriptor,
                            mz_option options[MZ_MAX_OPTIONS + 2])
{
    *descriptor = (mz_descriptor){
        .abi = MZ_ABI,
        .size = sizeof *descriptor,
        .option_size = sizeof *options,
        .kind = (uint32_t)mz_lua_integer_field(lua, index, "kind", 0, UINT32_MAX),
        .promise = (uint32_t)mz_lua_choice_field(lua, index, "promise", promises),
        .needs = read_flags(lua, index, "needs", needs),
        .traits = read_flags(lua, index, "traits", traits),
        .revision = (uint32_t)mz_lua_integer_field(lua, index, "revision", 0, UINT32_MAX),
        .name = mz_lua_text_field(lua, index, "name", NULL),
        .summary = mz_lua_text_field(lua, index, "summary", NULL),
        .account = mz_lua_text_field(lua, index, "account", NULL),
        .look = mz_lua_text_field(lua, index, "look", NULL),
        .cost = mz_lua_text_field(lua, index, "cost", NULL),
        .grid = mz_lua_text_field(lua, index, "grid", NULL),
        .instruction = mz_lua_text_field(lua, index, "instruction", NULL),
        .title = mz_lua_text_field(lua, index, "title", NULL),
        .grids = mz_lua_text_field(lua, index, "grids", NULL),
        .cells = (uint32_t)mz_lua_number_field(lua, index, "cells", 0),
        .options = options};

    /* One more than the limit is read, so that the loader refuses it. */
    lua_getfield(lua, index, "options");
    uint32_t count = mz_lua_length(lua, -1, "options"), at = 0;
    for (; at < count && at <= MZ_MAX_OPTIONS; at++) {
        lua_rawgeti(lua, -1, at + 1);
        options[at] = read_option(lua);
        lua_pop(lua, 1);
    }
    options[at] = (mz_option){0};
    lua_pop(lua, 1);
}

static void set_words(lua_State *lua, const char *key, const char *const *names)
{
    set_flags(lua, key, names, UINT32_MAX);
}

void mz_lua_set_vocabulary(lua_State *lua)
{
    set_words(lua, "promises", promises);
    set_words(lua, "option_types", types + 1);
    set_words(lua, "needs", needs);
    set_words(lua, "traits", traits);
}
