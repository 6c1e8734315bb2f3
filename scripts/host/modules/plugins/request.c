/* Reading what a run is given. plugin_options.lua words the messages for bad options; the checks
 * here are what lets a plugin rely on its ranges whatever a script does. */
#include "module.h"

#include <string.h>

/* The option's value is on top of the stack. */
static bool read_value(lua_State *lua, const mz_option *option, mz_value *value)
{
    int type = lua_type(lua, -1);
    if (option->type == MZ_OPTION_BOOLEAN) {
        value->number = lua_toboolean(lua, -1);
        return type == LUA_TBOOLEAN;
    }
    if (option->type == MZ_OPTION_NUMBER || option->type == MZ_OPTION_INTEGER) {
        value->number = lua_tonumber(lua, -1);
        return type == LUA_TNUMBER && value->number >= option->least &&
               value->number <= option->most &&
               (option->type == MZ_OPTION_NUMBER || value->number == floor(value->number));
    }
    if (type != LUA_TSTRING)
        return false;
    value->text = lua_tostring(lua, -1);
    if (option->type == MZ_OPTION_TEXT)
        return true;
    for (int index = 0; option->choices[index]; index++) {
        value->number = index;
        if (strcmp(option->choices[index], value->text) == 0)
            return true;
    }
    return false;
}

mz_request mz_lua_read_request(lua_State *lua, mz_value values[MZ_MAX_OPTIONS])
{
    const mz_plugin *plugin = mz_lua_check(lua, 1, &mz_lua_plugin);
    luaL_checktype(lua, 2, LUA_TTABLE);
    for (uint32_t index = 0; index < plugin->option_count; index++) {
        const mz_option *option = &plugin->options[index];
        values[index] = (mz_value){0};
        lua_pushstring(lua, option->name);
        lua_rawget(lua, 2);
        if (!read_value(lua, option, &values[index]))
            mz_lua_fail(lua, "%s: the option %s has no valid value", plugin->descriptor.name,
                        option->name);
        lua_pop(lua, 1);
    }
    uint64_t seed = (uint64_t)luaL_checkinteger(lua, 3);
    return (mz_request){.plugin = plugin, .values = values, .seed = seed};
}

/* An item of the list on top of the stack, or NaN if it is not a number. */
static double number_at(lua_State *lua, lua_Integer index)
{
    double number = lua_rawgeti(lua, -1, index) == LUA_TNUMBER ? lua_tonumber(lua, -1) : NAN;
    lua_pop(lua, 1);
    return number;
}

static const char *read_by_cell(lua_State *lua, const mz_graph *graph, double *values)
{
    if (lua_rawlen(lua, -1) != graph->cell_count)
        return "must have one number for each cell of the grid";
    for (mz_cell cell = 0; cell < graph->cell_count; cell++) {
        values[cell] = number_at(lua, cell + 1);
        if (!isfinite(values[cell]))
            return "must hold only finite numbers";
    }
    return NULL;
}

/* Reads the { cell, cell, number } on top of the stack. */
static bool read_edge(lua_State *lua, const mz_graph *graph, double *values)
{
    double a = number_at(lua, 1) - 1, b = number_at(lua, 2) - 1, value = number_at(lua, 3);
    if (!(a >= 0 && a < graph->cell_count && a == floor(a) && isfinite(value)))
        return false;
    bool found = false;
    MZ_EACH_STEP (step, graph, (mz_cell)a) {
        if (step.to == b) {
            values[step.edge] = value;
            found = true;
        }
    }
    return found;
}

static const char *read_by_edge(lua_State *lua, const mz_graph *graph, double *values)
{
    lua_Integer count = (lua_Integer)lua_rawlen(lua, -1);
    for (lua_Integer index = 1; index <= count; index++) {
        bool read = lua_rawgeti(lua, -1, index) == LUA_TTABLE && read_edge(lua, graph, values);
        lua_pop(lua, 1);
        if (!read)
            return "must hold only { cell, neighbouring cell, finite number }";
    }
    return NULL;
}

/* A maze may carry data that is no plugin's business, so a fault counts only once it is asked for.
 * The list is on top of the stack, and `keep` is a table that holds on to the numbers. */
static void read_list(lua_State *lua, int keep, const mz_graph *graph, mz_data *data)
{
    if (!lua_istable(lua, -1)) {
        data->fault = "must be a list";
        return;
    }
    data->by_edge = lua_rawgeti(lua, -1, 1) == LUA_TTABLE;
    lua_pop(lua, 1);
    size_t bytes = (data->by_edge ? graph->edge_limit : graph->cell_count) * sizeof(double);
    double *values = memset(lua_newuserdatauv(lua, bytes, 0), 0, bytes);
    lua_setfield(lua, keep, data->name);
    data->values = values;
    data->fault = (data->by_edge ? read_by_edge : read_by_cell)(lua, graph, values);
}

void mz_lua_read_data(lua_State *lua, int index, const mz_graph *graph, mz_request *request)
{
    if (lua_isnoneornil(lua, index))
        return;
    if (!lua_istable(lua, index))
        mz_lua_fail(lua, "data must be a table of named lists");
    size_t count = 0;
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1))
        count++;
    mz_data *data = lua_newuserdatauv(lua, count * sizeof *data, 0);
    request->data = data;
    lua_newtable(lua);
    int keep = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING || request->data_count == count)
            continue;
        data[request->data_count] = (mz_data){.name = lua_tostring(lua, -2)};
        read_list(lua, keep, graph, &data[request->data_count++]);
    }
}
