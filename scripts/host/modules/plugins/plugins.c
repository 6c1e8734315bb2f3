/* mazefolio.native.plugins: loading plugins and running them. */
#include "core/base/limits.h"
#include "module.h"
#include "script.h"

#include <stdlib.h>

static int describe(lua_State *lua, const mz_plugin *plugin, const mz_context *context)
{
    if (plugin) {
        mz_lua_push_descriptor(lua, plugin);
    } else {
        lua_pushnil(lua);
        lua_pushstring(lua, context->message);
    }
    return 2;
}

/* load(path) -> plugin, descriptor | nil, message */
static int load(lua_State *lua)
{
    const char *path = mz_lua_path(lua, 1);
    void **slot = mz_lua_new(lua, &mz_lua_plugin);
    mz_context *context = mz_context_of(lua);
    return describe(lua, *slot = mz_plugin_load(context, path), context);
}

/* adopt(descriptor, where) -> as load, for a plugin that is written in Lua
 * The plugin's object holds on to the descriptor, with its texts and its `run`. */
static int adopt(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    const char *where = luaL_checkstring(lua, 2);
    mz_descriptor descriptor;
    mz_option options[MZ_MAX_OPTIONS + 2];
    mz_lua_read_descriptor(lua, 1, &descriptor, options);
    mz_stand_in_for_script(lua, 1, &descriptor);
    void **slot = mz_lua_new(lua, &mz_lua_plugin);
    lua_pushvalue(lua, 1);
    lua_setiuservalue(lua, -2, 1);
    mz_context *context = mz_context_of(lua);
    return describe(lua, *slot = mz_plugin_adopt(context, &descriptor, where), context);
}

static void release_result(void *result)
{
    mz_result_clear(result);
    free(result);
}

/* plugin:run(options, seed, maze, data, record, aim) -> result | nil, message, refused
 * A rule's aim has the `least` and the `most` effort, and `may_shrink`. */
static int run(lua_State *lua)
{
    lua_settop(lua, 7);
    mz_value values[MZ_MAX_OPTIONS];
    mz_request request = mz_lua_read_request(lua, values);
    const mz_maze *maze = mz_lua_check_maze(lua, 4);
    mz_lua_read_data(lua, 5, &maze->grid->graph, &request);
    request.record = lua_toboolean(lua, 6);

    mz_script script = mz_lua_new_script(lua, 1, 2);
    request.script = &script;
    request.thorough = request.plugin->descriptor.run == mz_run_script;
    request.undo = request.thorough ? mz_undo_script : NULL;
    bool rule = request.plugin->descriptor.kind == MZ_RULE;
    mz_rule_aim aim = {.effort.most = INT64_MAX};
    if (lua_istable(lua, 7)) {
        aim.may_shrink = mz_lua_boolean_field(lua, 7, "may_shrink", false);
        aim.effort.least = mz_lua_integer_field(lua, 7, "least", 0, INT64_C(1) << 40);
        aim.effort.most = mz_lua_integer_field(lua, 7, "most", 0, INT64_C(1) << 40);
    }

    void **guard = mz_lua_guard(lua, release_result);
    mz_context *context = mz_context_of(lua);
    mz_result *result = mz_lua_fill(lua, guard, mz_allocate(context, 1, sizeof *result));
    mz_proof proof;
    if (rule ? mz_run_rule(context, &request, aim, maze, result, &proof)
             : mz_run(context, &request, maze, result)) {
        mz_lua_push_result(lua, &request, &maze->grid->graph, result);
        if (rule)
            mz_lua_set_proof(lua, result, &proof);
        return 1;
    }
    mz_lua_ensure(lua, !mz_interrupted(context));
    lua_pushnil(lua);
    lua_pushstring(lua, context->message);
    lua_pushboolean(lua, result->refused);
    return 3;
}

MZ_LUA_MODULE(plugins)
{
    static const luaL_Reg methods[] = {{"run", run}, {"stream", mz_lua_open_stream}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"load", load}, {"adopt", adopt}, {NULL, NULL}};
    mz_lua_add_methods(lua, &mz_lua_plugin, methods);
    luaL_newlib(lua, functions);
    mz_lua_set_vocabulary(lua);
    mz_lua_set_integer(lua, "MAX_RULE_CELLS", MZ_MAX_RULE_CELLS);
    return 1;
}
