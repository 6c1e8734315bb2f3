/* Native objects as userdata, and memory that a raise must not leak. */
#include "binding.h"

#include <limits.h>
#include <stdlib.h>

typedef struct object {
    void *pointer;
    void (*release)(void *);
} object;

static int close_object(lua_State *lua)
{
    object *owner = luaL_checkudata(lua, 1, lua_tostring(lua, lua_upvalueindex(1)));
    void *pointer = owner->pointer;
    owner->pointer = NULL;
    if (pointer)
        owner->release(pointer);
    return 0;
}

static void push_metatable(lua_State *lua, const char *name)
{
    if (!luaL_newmetatable(lua, name))
        return;
    lua_pushstring(lua, name);
    lua_pushcclosure(lua, close_object, 1);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -3, "__gc");
    lua_setfield(lua, -2, "__close");
    lua_newtable(lua);
    lua_setfield(lua, -2, "__index");
}

void **mz_lua_new(lua_State *lua, const mz_lua_type *type)
{
    luaL_checkstack(lua, 4, NULL);
    object *owner = lua_newuserdatauv(lua, sizeof *owner, 1);
    *owner = (object){NULL, type->release};
    push_metatable(lua, type->name);
    lua_setmetatable(lua, -2);
    return &owner->pointer;
}

void *mz_lua_fill(lua_State *lua, void **slot, void *result)
{
    mz_lua_ensure(lua, result != NULL);
    return *slot = result;
}

void *mz_lua_check(lua_State *lua, int index, const mz_lua_type *type)
{
    object *owner = luaL_testudata(lua, index, type->name);
    if (!owner)
        mz_lua_fail(lua, "expected a %s, not a %s", type->name, luaL_typename(lua, index));
    else if (!owner->pointer)
        mz_lua_fail(lua, "this %s is closed", type->name);
    return owner ? owner->pointer : NULL;
}

void *mz_lua_take(lua_State *lua, int index, const mz_lua_type *type)
{
    void *pointer = mz_lua_check(lua, index, type);
    ((object *)lua_touserdata(lua, index))->pointer = NULL;
    return pointer;
}

void mz_lua_add_methods(lua_State *lua, const mz_lua_type *type, const luaL_Reg *methods)
{
    push_metatable(lua, type->name);
    lua_getfield(lua, -1, "__index");
    luaL_setfuncs(lua, methods, 0);
    lua_pop(lua, 2);
}

void **mz_lua_guard(lua_State *lua, void (*release)(void *))
{
    void **slot = mz_lua_new(lua, &(mz_lua_type){"mazefolio.guard", release});
    lua_toclose(lua, -1);
    return slot;
}

void *mz_lua_scratch(lua_State *lua, size_t count, size_t size)
{
    void **slot = mz_lua_guard(lua, free);
    return mz_lua_fill(lua, slot, mz_allocate(mz_context_of(lua), count, size));
}

/* A step of the generational collector frees nothing that has grown old, so this makes a full
 * collection. That takes as long as Lua's heap is large, so it waits for at least as many bytes. */
void mz_lua_report_memory(lua_State *lua, size_t bytes)
{
    static const char UNSEEN[] = "mazefolio.unseen_bytes";
    static const double SLACK = 8e6;
    lua_getfield(lua, LUA_REGISTRYINDEX, UNSEEN);
    double unseen = lua_tonumber(lua, -1) + (double)bytes;
    lua_pop(lua, 1);
    bool due = unseen > SLACK + 1024.0 * lua_gc(lua, LUA_GCCOUNT);
    lua_pushnumber(lua, due ? 0 : unseen);
    lua_setfield(lua, LUA_REGISTRYINDEX, UNSEEN);
    if (due)
        lua_gc(lua, LUA_GCCOLLECT);
}

mz_grid *mz_lua_check_grid(lua_State *lua, int index)
{
    return mz_lua_check(lua, index, &mz_lua_grid);
}

mz_maze *mz_lua_check_maze(lua_State *lua, int index)
{
    return mz_lua_check(lua, index, &mz_lua_maze);
}

mz_output *mz_lua_check_output(lua_State *lua, int index)
{
    mz_output *output = mz_lua_check(lua, index, &mz_lua_output);
    if (!output->stream)
        mz_lua_fail(lua, "%s is already closed", output->path);
    return output;
}

int mz_lua_fill_grid(lua_State *lua, void **slot, mz_grid *grid)
{
    mz_lua_fill(lua, slot, grid);
    mz_lua_report_memory(lua, grid->memory.bytes);
    return 1;
}

int mz_lua_fill_maze(lua_State *lua, void **slot, mz_maze *maze)
{
    const mz_grid *grid = ((mz_maze *)mz_lua_fill(lua, slot, maze))->grid;
    bool own_grid = atomic_load(&grid->references) == 1;
    mz_lua_report_memory(lua, grid->graph.edge_limit / 8 + (own_grid ? grid->memory.bytes : 0));
    return 1;
}
