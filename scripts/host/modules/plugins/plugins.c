/* mazefolio.native.plugins: loading plugins and running them. */
#include "module.h"
#include "scripts/host/binding/recording.h"

#include <stdlib.h>

/* load(path) -> plugin, descriptor | nil, message */
static int load(lua_State *lua)
{
    const char *path = mz_lua_path(lua, 1);
    void **slot = mz_lua_new(lua, &mz_lua_plugin);
    mz_context *context = mz_context_of(lua);
    *slot = mz_plugin_load(context, path);
    if (*slot) {
        mz_lua_push_descriptor(lua, *slot);
    } else {
        lua_pushnil(lua);
        lua_pushstring(lua, context->message);
    }
    return 2;
}

static void release_result(void *result)
{
    mz_result_clear(result);
    free(result);
}

/* Pushes a table, and moves into it what the result holds. */
static int push_result(lua_State *lua, const mz_request *request, mz_result *result)
{
    lua_newtable(lua);
    mz_lua_set_boolean(lua, "own_ends", result->own_ends);
    mz_lua_set_integer(lua, "joined", result->joined);
    if (result->route.length > 0) {
        mz_lua_push_cells(lua, result->route.cells, result->route.length);
        lua_setfield(lua, -2, "route");
    }
    if (result->maze) {
        void **slot = mz_lua_new(lua, &mz_lua_maze);
        mz_maze *maze = result->maze;
        result->maze = NULL;
        mz_lua_fill_maze(lua, slot, maze);
        lua_setfield(lua, -2, "maze");
    }
    if (result->recording) {
        size_t bytes = result->recording->capacity * sizeof(mz_event);
        *mz_lua_new(lua, &mz_lua_recording) = result->recording;
        result->recording = NULL;
        mz_lua_report_memory(lua, bytes);
        lua_setfield(lua, -2, "recording");
    }
    lua_newtable(lua);
    for (uint32_t index = 0; index < request->data_count; index++)
        mz_lua_set_boolean(lua, request->data[index].name, request->data[index].read);
    lua_setfield(lua, -2, "data_read");
    return 1;
}

/* plugin:run(options, seed, maze, data, record) -> result | nil, message, refused */
static int run(lua_State *lua)
{
    lua_settop(lua, 6);
    mz_value values[MZ_MAX_OPTIONS];
    mz_request request = mz_lua_read_request(lua, values);
    const mz_maze *maze = mz_lua_check_maze(lua, 4);
    mz_lua_read_data(lua, 5, &maze->grid->graph, &request);
    request.record = lua_toboolean(lua, 6);

    void **guard = mz_lua_guard(lua, release_result);
    mz_context *context = mz_context_of(lua);
    mz_result *result = mz_lua_fill(lua, guard, mz_allocate(context, 1, sizeof *result));
    if (mz_run(context, &request, maze, result))
        return push_result(lua, &request, result);
    mz_lua_ensure(lua, !mz_interrupted(context));
    lua_pushnil(lua);
    lua_pushstring(lua, context->message);
    lua_pushboolean(lua, result->refused);
    return 3;
}

MZ_LUA_MODULE(plugins)
{
    static const luaL_Reg methods[] = {{"run", run}, {"stream", mz_lua_open_stream}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"load", load}, {NULL, NULL}};
    mz_lua_add_methods(lua, &mz_lua_plugin, methods);
    luaL_newlib(lua, functions);
    return 1;
}
