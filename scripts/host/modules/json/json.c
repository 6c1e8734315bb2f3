/* mazefolio.native.json: Lua values and mazes, to and from JSON text. */
#include "renderers/export/json/document.h"
#include "scripts/host/binding/binding.h"

#include <stdlib.h>

/* ---- Reading ---- */

/* Tables of the module, which util/json.lua describes. */
#define NULL_VALUE lua_upvalueindex(1)
#define OBJECT_CLASS lua_upvalueindex(2)
#define RAW_CLASS lua_upvalueindex(3)

enum { TEXT = 1, NAME, RAW_KEY, EXTRAS = RAW_KEY };

static void release_tree(void *tree)
{
    json_decref(tree);
}

static void set_class(lua_State *lua, int class)
{
    lua_pushvalue(lua, class);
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
            set_class(lua, OBJECT_CLASS);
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

/* `guard` holds the piece that Jansson parsed last.
 * NOLINTNEXTLINE(misc-no-recursion): no deeper than MZ_JSON_DEEPEST */
static void push_value(lua_State *lua, const mz_json *value, void **guard)
{
    luaL_checkstack(lua, 6, NULL);
    if (!mz_json_is_long(value)) {
        json_decref(*guard);
        *guard = mz_json_parse(value);
        push_tree(lua, *guard);
        return;
    }
    lua_newtable(lua);
    mz_json_cursor at = mz_json_enter(value);
    while (mz_json_next(&at)) {
        if (at.object)
            push_value(lua, &at.key, guard);
        else
            lua_pushinteger(lua, (lua_Integer)at.count);
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, -3) != LUA_TNIL)
            mz_json_fail(value, "not valid JSON: an object has a duplicate key");
        lua_pop(lua, 1);
        if (lua_rawequal(lua, -1, RAW_KEY) && mz_json_is_long(&at.item)) {
            lua_createtable(lua, 0, 1);
            lua_pushlstring(lua, at.item.begin, (size_t)(at.item.end - at.item.begin));
            lua_setfield(lua, -2, "text");
            set_class(lua, RAW_CLASS);
        } else {
            push_value(lua, &at.item, guard);
        }
        lua_rawset(lua, -3);
    }
    if (at.object && at.count == 0)
        set_class(lua, OBJECT_CLASS);
}

static mz_json open_text(lua_State *lua, mz_arena *arena)
{
    size_t length;
    const char *text = luaL_checklstring(lua, TEXT, &length);
    luaL_checkstring(lua, NAME);
    lua_settop(lua, EXTRAS);
    return mz_json_open(arena, text, length);
}

static int refuse(lua_State *lua, const mz_context *context)
{
    return mz_lua_fail(lua, "%s: %s", lua_tostring(lua, NAME), context->message);
}

/* decode(text, name, raw key?) -> value */
static int decode(lua_State *lua)
{
    mz_context context = mz_lua_context(lua);
    mz_arena arena = {.context = &context};
    mz_json whole = open_text(lua, &arena);
    push_value(lua, &whole, mz_lua_guard(lua, release_tree));
    return arena.failed ? refuse(lua, &context) : 1;
}

/* read_maze(text, name, keys of extras) -> native maze, those extras that are not null,
 * and with a `rule` its `solution` */
static int read_maze(lua_State *lua)
{
    mz_context context = mz_lua_context(lua);
    mz_arena arena = {.context = &context};
    mz_json whole = open_text(lua, &arena);
    mz_json_object members = {0};
    uint32_t count = mz_lua_length(lua, EXTRAS, "the extras");
    luaL_argcheck(lua, count <= MZ_DOCUMENT_EXTRAS, EXTRAS, "there are too many");
    for (uint32_t index = 0; index < count; index++) {
        lua_rawgeti(lua, EXTRAS, index + 1);
        members.names[index] = mz_lua_text(lua, -1, "a key");
        lua_pop(lua, 1);
    }
    void **guard = mz_lua_guard(lua, release_tree), **slot = mz_lua_new(lua, &mz_lua_maze);
    mz_maze *maze = mz_document_read(&whole, &members);
    mz_arena_free(&arena);
    if (!maze)
        return refuse(lua, &context);
    mz_lua_fill_maze(lua, slot, maze);
    lua_newtable(lua);
    for (const mz_json *extra = members.members; extra < members.members + count; extra++) {
        if (mz_json_is_given(extra)) {
            push_value(lua, extra, guard);
            lua_setfield(lua, -2, extra->name);
        }
    }
    /* Only a rule's answer cannot be found afresh. */
    const mz_json *answer = mz_json_member(&members, "solution");
    bool ruled = lua_getfield(lua, -1, "rule") != LUA_TNIL;
    lua_pop(lua, 1);
    if (ruled && mz_json_is_given(answer)) {
        push_value(lua, answer, guard);
        lua_setfield(lua, -2, "solution");
    }
    return arena.failed ? refuse(lua, &context) : 2;
}

/* ---- Writing ---- */

typedef struct encoder {
    mz_json_writer out;
    FILE *memory; /* its stream, if it has no file */
    char *text;
    size_t length;
} encoder;

static void free_writer(encoder *self)
{
    if (self->memory)
        (void)fclose(self->memory);
    free(self->text);
    free(self);
}

MZ_LUA_TYPE(writer_type, "mazefolio.json_writer", free_writer);

static mz_json_writer *check_writer(lua_State *lua)
{
    return &((encoder *)mz_lua_check(lua, 1, &writer_type))->out;
}

/* writer(output?) -> a writer, to be closed before its output is. With none it keeps the text. */
static int new_writer(lua_State *lua)
{
    FILE *stream = lua_isnoneornil(lua, 1) ? NULL : mz_lua_check_output(lua, 1)->stream;
    void **slot = mz_lua_new(lua, &writer_type);
    encoder *self = mz_lua_fill(lua, slot, mz_allocate(mz_context_of(lua), 1, sizeof *self));
    if (!stream && !(stream = self->memory = open_memstream(&self->text, &self->length)))
        return mz_lua_fail(lua, "out of memory");
    self->out = (mz_json_writer){.context = mz_context_of(lua), .stream = stream};
    return 1;
}

/* writer:begin(key?, brackets, items to a line) */
static int writer_begin(lua_State *lua)
{
    mz_json_writer *out = check_writer(lua);
    if (out->depth >= MZ_JSON_DEEPEST)
        return mz_lua_fail(lua, "JSON cannot hold a table that contains itself, or is %d deep",
                           MZ_JSON_DEEPEST);
    size_t per_line = (size_t)luaL_checkinteger(lua, 4);
    mz_json_begin(out, lua_tostring(lua, 2), luaL_checkstring(lua, 3), per_line, MZ_JSON_SPACED);
    return 0;
}

static int writer_finish(lua_State *lua)
{
    mz_json_end(check_writer(lua));
    return 0;
}

/* writer:scalar(key?, value): text, a finite number, a boolean, or null */
static int writer_scalar(lua_State *lua)
{
    mz_json_writer *out = check_writer(lua);
    const char *key = lua_tostring(lua, 2);
    if (lua_isinteger(lua, 3))
        mz_json_decimal(out, key, lua_tointeger(lua, 3), 0);
    else if (lua_type(lua, 3) == LUA_TNUMBER)
        mz_json_exact(out, key, lua_tonumber(lua, 3));
    else if (lua_isstring(lua, 3))
        mz_json_string(out, key, lua_tostring(lua, 3));
    else
        mz_json_literal(out, key, lua_isboolean(lua, 3) ? luaL_tolstring(lua, 3, NULL) : "null");
    return 0;
}

/* writer:raw(key?, JSON text) */
static int writer_raw(lua_State *lua)
{
    mz_json_literal(check_writer(lua), lua_tostring(lua, 2), luaL_checkstring(lua, 3));
    return 0;
}

/* writer:maze(native maze, answer or nil): its members, into an object that is begun */
static int writer_maze(lua_State *lua)
{
    mz_json_writer *out = check_writer(lua);
    const mz_maze *maze = mz_lua_check_maze(lua, 2);
    mz_route answer = {0};
    if (!lua_isnoneornil(lua, 3)) {
        answer.length = mz_lua_length(lua, 3, "the answer");
        answer.cells = mz_lua_cells(lua, 3, answer.length, maze->grid);
    }
    return mz_lua_ensure(lua, mz_document_write(out, maze, answer.length > 0 ? &answer : NULL));
}

/* writer:text() -> all that a writer with no output was given */
static int writer_text(lua_State *lua)
{
    const encoder *self = mz_lua_check(lua, 1, &writer_type);
    if (fflush(self->out.stream) != 0 || ferror(self->out.stream))
        return mz_lua_fail(lua, "out of memory");
    lua_pushlstring(lua, self->text, self->length);
    return 1;
}

/* grid_version(native grid) */
static int grid_version(lua_State *lua)
{
    lua_pushinteger(lua, mz_document_grid_version(mz_lua_check_grid(lua, 1)));
    return 1;
}

MZ_LUA_MODULE(json)
{
    static const luaL_Reg methods[] = {{"begin", writer_begin},
                                       {"finish", writer_finish},
                                       {"scalar", writer_scalar},
                                       {"raw", writer_raw},
                                       {"maze", writer_maze},
                                       {"text", writer_text},
                                       {0}};
    static const luaL_Reg functions[] = {{"decode", decode},
                                         {"read_maze", read_maze},
                                         {"writer", new_writer},
                                         {"grid_version", grid_version},
                                         {0}};
    mz_lua_add_methods(lua, &writer_type, methods);
    lua_newtable(lua);
    mz_lua_set_integer(lua, "version", MZ_DOCUMENT_VERSION);
    int module = lua_gettop(lua);
    luaL_getsubtable(lua, module, "null");
    luaL_getsubtable(lua, module, "Object");
    luaL_getsubtable(lua, module, "Raw");
    luaL_setfuncs(lua, functions, 3);
    return 1;
}
