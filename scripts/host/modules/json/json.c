/* mazefolio.native.json: JSON text to Lua values, and mazes to and from documents. */
#include "core/base/print.h"
#include "renderers/export/json/document.h"
#include "scripts/host/binding/binding.h"

#include <stdlib.h>
#include <string.h>

/* Where the functions that read keep their arguments. */
enum { TEXT = 1, NAME, NULL_VALUE, OBJECT_CLASS, RAW_KEY, RAW_CLASS };

typedef struct reader {
    lua_State *lua;
    mz_context context;
    void **tree; /* guards the piece that Jansson has parsed */
} reader;

static void release_tree(void *tree)
{
    json_decref(tree);
}

static int refuse(reader *in)
{
    return mz_lua_fail(in->lua, "%s: %s", lua_tostring(in->lua, NAME), in->context.message);
}

/* An object with no members is marked, or it would be written back as a list. */
static void mark_empty_object(lua_State *lua)
{
    lua_pushvalue(lua, OBJECT_CLASS);
    lua_setmetatable(lua, -2);
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than MZ_JSON_DEEPEST */
static void push_tree(lua_State *lua, json_t *tree)
{
    luaL_checkstack(lua, 4, NULL);
    if (json_is_array(tree)) {
        lua_createtable(lua, (int)json_array_size(tree), 0);
        for (size_t index = 0; index < json_array_size(tree); index++) {
            push_tree(lua, json_array_get(tree, index));
            lua_rawseti(lua, -2, (lua_Integer)index + 1);
        }
    } else if (json_is_object(tree)) {
        lua_createtable(lua, 0, (int)json_object_size(tree));
        for (void *at = json_object_iter(tree); at; at = json_object_iter_next(tree, at)) {
            push_tree(lua, json_object_iter_value(at));
            lua_setfield(lua, -2, json_object_iter_key(at));
        }
        if (json_object_size(tree) == 0)
            mark_empty_object(lua);
    } else if (json_is_string(tree)) {
        lua_pushstring(lua, json_string_value(tree));
    } else if (json_is_integer(tree)) {
        lua_pushinteger(lua, json_integer_value(tree));
    } else if (json_is_real(tree)) {
        lua_pushnumber(lua, json_real_value(tree));
    } else if (json_is_boolean(tree)) {
        lua_pushboolean(lua, json_is_true(tree));
    } else {
        lua_pushvalue(lua, NULL_VALUE);
    }
}

static void push_raw(lua_State *lua, mz_span span)
{
    lua_createtable(lua, 0, 1);
    lua_pushlstring(lua, span.begin, (size_t)(span.end - span.begin));
    lua_setfield(lua, -2, "text");
    lua_pushvalue(lua, RAW_CLASS);
    lua_setmetatable(lua, -2);
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than MZ_JSON_DEEPEST */
static void push_span(reader *in, mz_span span)
{
    lua_State *lua = in->lua;
    luaL_checkstack(lua, 6, NULL);
    if (!mz_span_is_long(span)) {
        if (!(*in->tree = mz_span_parse(&in->context, span)))
            refuse(in);
        push_tree(lua, *in->tree);
        json_decref(*in->tree);
        *in->tree = NULL;
        return;
    }
    lua_newtable(lua);
    mz_json_items walk = mz_json_items_of(span);
    while (mz_json_next(&in->context, &walk)) {
        if (walk.object)
            push_span(in, walk.key);
        else
            lua_pushinteger(lua, (lua_Integer)walk.count);
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, -3) != LUA_TNIL) {
            mz_fail(&in->context, "not valid JSON: an object has a duplicate key");
            refuse(in);
        }
        lua_pop(lua, 1);
        if (lua_rawequal(lua, -1, RAW_KEY) && mz_span_is_long(walk.value))
            push_raw(lua, walk.value);
        else
            push_span(in, walk.value);
        lua_rawset(lua, -3);
    }
    if (walk.failed)
        refuse(in);
    if (walk.object && walk.count == 0)
        mark_empty_object(lua);
}

static mz_span begin_reading(lua_State *lua, reader *in)
{
    size_t length;
    const char *text = luaL_checklstring(lua, TEXT, &length);
    luaL_checkstring(lua, NAME);
    luaL_checktype(lua, OBJECT_CLASS, LUA_TTABLE);
    lua_settop(lua, RAW_CLASS);
    if (!lua_isnil(lua, RAW_KEY))
        luaL_checktype(lua, RAW_CLASS, LUA_TTABLE);
    *in = (reader){lua, mz_lua_context(lua), mz_lua_guard(lua, release_tree)};
    mz_span span = {0};
    if (!mz_json_open(&in->context, text, length, &span))
        refuse(in);
    return span;
}

/* decode(text, name, null, object class, raw key?, raw class?) -> value */
static int decode(lua_State *lua)
{
    reader in;
    mz_span span = begin_reading(lua, &in);
    push_span(&in, span);
    return 1;
}

/* read_maze(text, name, null, object class) -> native maze, recipe, colors, data, edge data */
static int read_maze(lua_State *lua)
{
    reader in;
    mz_span span = begin_reading(lua, &in);
    void **slot = mz_lua_new(lua, &mz_lua_maze);
    mz_document_extras extras = {0};
    mz_maze *maze = mz_document_read(&in.context, span, &extras);
    if (!maze)
        return refuse(&in);
    mz_lua_fill_maze(lua, slot, maze);
    mz_span members[] = {extras.recipe, extras.colors, extras.data, extras.edge_data};
    for (size_t index = 0; index < 4; index++) {
        if (members[index].begin)
            push_span(&in, members[index]);
        else
            lua_pushvalue(lua, NULL_VALUE);
    }
    return 5;
}

/* write_maze(native maze, indent, output?) -> the text, if there is no output to write it to */
static int write_maze(lua_State *lua)
{
    const mz_maze *maze = mz_lua_check_maze(lua, 1);
    int indent = (int)mz_lua_integer(lua, 2, "indent", 0, 1000);
    mz_context context = mz_lua_context(lua);
    if (!lua_isnoneornil(lua, 3)) {
        FILE *stream = mz_lua_check_output(lua, 3)->stream;
        luaL_argcheck(lua, stream, 3, "the file is already closed");
        return mz_document_write(&context, maze, stream, indent) ? 0 : mz_lua_raise(lua, &context);
    }
    void **slot = mz_lua_guard(lua, free);
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    if (!stream)
        return mz_lua_fail(lua, "out of memory");
    bool written = mz_document_write(&context, maze, stream, indent), whole = !ferror(stream);
    whole = fclose(stream) == 0 && whole;
    *slot = text;
    if (!written)
        return mz_lua_raise(lua, &context);
    if (!whole)
        return mz_lua_fail(lua, "out of memory");
    lua_pushlstring(lua, text, length);
    return 1;
}

/* number(finite number) -> text that reads back as the same number */
static int number(lua_State *lua)
{
    char text[MZ_NUMBER_SIZE];
    mz_print_exact(text, luaL_checknumber(lua, 1));
    lua_pushstring(lua, text);
    return 1;
}

MZ_LUA_MODULE(json)
{
    static const luaL_Reg functions[] = {
        {"decode", decode},
        {"read_maze", read_maze},
        {"write_maze", write_maze},
        {"number", number},
        {NULL, NULL},
    };
    luaL_newlib(lua, functions);
    mz_lua_set_integer(lua, "version", MZ_DOCUMENT_VERSION);
    mz_lua_set_integer(lua, "deepest", MZ_JSON_DEEPEST);
    return 1;
}
