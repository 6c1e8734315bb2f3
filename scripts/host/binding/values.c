/* Plain values on their way between Lua and C. */
#include "binding.h"
#include "file_log.h"

#include <lualib.h>

#include <string.h>

static int refuse(lua_State *lua, int index, const char *what, const char *wanted)
{
    int type = lua_type(lua, index);
    if (type == LUA_TNUMBER)
        return mz_lua_fail(lua, "%s must be %s, not %.14g", what, wanted, lua_tonumber(lua, index));
    if (type == LUA_TNIL || type == LUA_TNONE)
        return mz_lua_fail(lua, "%s must be %s, not nil", what, wanted);
    return mz_lua_fail(lua, "%s must be %s, not a %s", what, wanted, luaL_typename(lua, index));
}

double mz_lua_number(lua_State *lua, int index, const char *what)
{
    if (lua_type(lua, index) != LUA_TNUMBER || !(fabs(lua_tonumber(lua, index)) <= MZ_LUA_LARGEST))
        refuse(lua, index, what, "a number no larger than a million either way");
    return lua_tonumber(lua, index);
}

lua_Integer mz_lua_integer(lua_State *lua, int index, const char *what, lua_Integer least,
                           lua_Integer most)
{
    int whole;
    lua_Integer value = lua_tointegerx(lua, index, &whole);
    if (lua_type(lua, index) != LUA_TNUMBER || !whole || value < least || value > most) {
        char wanted[80];
        snprintf(wanted, sizeof wanted, "a whole number from %lld to %lld", least, most);
        refuse(lua, index, what, wanted);
    }
    return value;
}

static const char *check_bytes(lua_State *lua, int index, const char *what)
{
    if (lua_type(lua, index) != LUA_TSTRING)
        refuse(lua, index, what, "text");
    size_t length;
    const char *text = lua_tolstring(lua, index, &length);
    if (strlen(text) != length)
        mz_lua_fail(lua, "%s holds a zero byte", what);
    return text;
}

const char *mz_lua_text(lua_State *lua, int index, const char *what)
{
    index = lua_absindex(lua, index);
    const char *text = check_bytes(lua, index, what);
    luaL_checkstack(lua, 4, NULL);
    luaL_requiref(lua, LUA_UTF8LIBNAME, luaopen_utf8, 0);
    lua_getfield(lua, -1, "len");
    lua_pushvalue(lua, index);
    lua_call(lua, 1, 1);
    if (!lua_toboolean(lua, -1))
        mz_lua_fail(lua, "%s is not valid UTF-8", what);
    lua_pop(lua, 2);
    return text;
}

const char *mz_lua_path(lua_State *lua, int index)
{
    const char *path = check_bytes(lua, index, "a file's name");
    if (!*path)
        mz_lua_fail(lua, "a file's name must not be empty");
    mz_log_file(path, false);
    return path;
}

mz_cell mz_lua_cell(lua_State *lua, int index, const mz_grid *grid)
{
    return (mz_cell)mz_lua_integer(lua, index, "a cell", 1, grid->graph.cell_count) - 1;
}

mz_point mz_lua_point(lua_State *lua, int index, const char *what)
{
    if (!lua_istable(lua, index))
        refuse(lua, index, what, "{ x, y }");
    double pair[2];
    for (int axis = 0; axis < 2; axis++) {
        if (lua_rawgeti(lua, index, axis + 1) == LUA_TNIL)
            mz_lua_fail(lua, "%s must be a list of two numbers, as { 3, 4 }", what);
        pair[axis] = mz_lua_number(lua, -1, what);
        lua_pop(lua, 1);
    }
    return (mz_point){pair[0], pair[1]};
}

uint32_t mz_lua_length(lua_State *lua, int index, const char *what)
{
    if (!lua_istable(lua, index))
        refuse(lua, index, what, "a list");
    if (lua_rawlen(lua, index) > INT32_MAX)
        mz_lua_fail(lua, "%s is too long", what);
    return (uint32_t)lua_rawlen(lua, index);
}

void mz_lua_numbers(lua_State *lua, int index, double *numbers, uint32_t count, const char *what)
{
    for (uint32_t at = 0; at < count; at++) {
        lua_geti(lua, index, at + 1);
        numbers[at] = mz_lua_number(lua, -1, what);
        lua_pop(lua, 1);
    }
}

mz_point *mz_lua_points(lua_State *lua, int index, uint32_t count, const char *what)
{
    index = lua_absindex(lua, index);
    mz_point *points = mz_lua_scratch(lua, count, sizeof *points);
    for (uint32_t at = 0; at < count; at++) {
        lua_geti(lua, index, at + 1);
        points[at] = mz_lua_point(lua, -1, what);
        lua_pop(lua, 1);
    }
    return points;
}

mz_cell *mz_lua_cells(lua_State *lua, int index, uint32_t count, const mz_grid *grid)
{
    index = lua_absindex(lua, index);
    mz_cell *cells = mz_lua_scratch(lua, count, sizeof *cells);
    for (uint32_t at = 0; at < count; at++) {
        lua_geti(lua, index, at + 1);
        cells[at] = mz_lua_cell(lua, -1, grid);
        lua_pop(lua, 1);
    }
    return cells;
}

uint64_t *mz_lua_cell_set(lua_State *lua, int index, const mz_grid *grid, const char *what)
{
    uint32_t count = mz_lua_length(lua, index, what);
    const mz_cell *cells = mz_lua_cells(lua, index, count, grid);
    uint64_t *bits = mz_lua_scratch(lua, mz_bit_words(grid->graph.cell_count), sizeof *bits);
    for (uint32_t at = 0; at < count; at++)
        mz_set_bit(bits, cells[at]);
    return bits;
}

/* Pushes a field and returns true, or pushes nothing where it is nil. */
static bool push_field(lua_State *lua, int index, const char *key)
{
    if (lua_isnoneornil(lua, index))
        return false;
    if (!lua_istable(lua, index))
        refuse(lua, index, "options", "a table");
    if (lua_getfield(lua, index, key) != LUA_TNIL)
        return true;
    lua_pop(lua, 1);
    return false;
}

double mz_lua_number_field(lua_State *lua, int index, const char *key, double absent)
{
    if (!push_field(lua, index, key))
        return absent;
    double value = mz_lua_number(lua, -1, key);
    lua_pop(lua, 1);
    return value;
}

const char *mz_lua_text_field(lua_State *lua, int index, const char *key, const char *absent)
{
    if (!push_field(lua, index, key))
        return absent;
    const char *value = mz_lua_text(lua, -1, key);
    lua_pop(lua, 1); /* the table keeps the string alive */
    return value;
}

bool mz_lua_boolean_field(lua_State *lua, int index, const char *key, bool absent)
{
    if (!push_field(lua, index, key))
        return absent;
    if (!lua_isboolean(lua, -1))
        refuse(lua, -1, key, "true or false");
    bool value = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return value;
}

lua_Integer mz_lua_integer_field(lua_State *lua, int index, const char *key, lua_Integer least,
                                 lua_Integer most)
{
    lua_getfield(lua, index, key);
    lua_Integer value = mz_lua_integer(lua, -1, key, least, most);
    lua_pop(lua, 1);
    return value;
}

int mz_lua_choice_field(lua_State *lua, int index, const char *key, const char *const *names)
{
    const char *word = mz_lua_text_field(lua, index, key, names[0]);
    for (int at = 0; names[at]; at++) {
        if (strcmp(word, names[at]) == 0)
            return at;
    }
    return mz_lua_fail(lua, "%s cannot be \"%s\"", key, word);
}

void mz_lua_set_integer(lua_State *lua, const char *key, lua_Integer value)
{
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, key);
}

void mz_lua_set_number(lua_State *lua, const char *key, double value)
{
    lua_pushnumber(lua, value);
    lua_setfield(lua, -2, key);
}

void mz_lua_set_text(lua_State *lua, const char *key, const char *value)
{
    lua_pushstring(lua, value);
    lua_setfield(lua, -2, key);
}

void mz_lua_set_boolean(lua_State *lua, const char *key, bool value)
{
    lua_pushboolean(lua, value);
    lua_setfield(lua, -2, key);
}

void mz_lua_set_point(lua_State *lua, const char *key, mz_point point)
{
    mz_lua_push_numbers(lua, (double[]){point.x, point.y}, 2);
    lua_setfield(lua, -2, key);
}

void mz_lua_append(lua_State *lua)
{
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

void mz_lua_push_numbers(lua_State *lua, const double *numbers, uint32_t count)
{
    lua_createtable(lua, (int)count, 0);
    for (uint32_t at = 0; at < count; at++) {
        lua_pushnumber(lua, numbers[at]);
        lua_rawseti(lua, -2, at + 1);
    }
}

void mz_lua_push_datum(lua_State *lua, double value)
{
    if (value == floor(value) && fabs(value) < 1e15)
        lua_pushinteger(lua, (lua_Integer)value);
    else
        lua_pushnumber(lua, value);
}

void mz_lua_push_cell(lua_State *lua, mz_cell cell)
{
    if (cell == MZ_NONE)
        lua_pushnil(lua);
    else
        lua_pushinteger(lua, (lua_Integer)cell + 1);
}

void mz_lua_push_cells(lua_State *lua, const mz_cell *cells, uint32_t count)
{
    lua_createtable(lua, (int)count, 0);
    for (uint32_t at = 0; at < count; at++) {
        lua_pushinteger(lua, (lua_Integer)cells[at] + 1);
        lua_rawseti(lua, -2, (lua_Integer)at + 1);
    }
}
