/* mazefolio.native.silhouette: from pictures to outlines, and from outlines to pixels. */
#include "shapes/silhouette.h"
#include "bounds.h"
#include "outlines.h"

/* outline(path, invert) -> outline */
static int outline(lua_State *lua)
{
    const char *path = mz_lua_path(lua, 1);
    bool invert = lua_toboolean(lua, 2);
    mz_context context = mz_lua_context(lua);
    mz_outline *rings = mz_lua_new_outline(lua);
    if (!mz_silhouette(&context, path, invert, rings))
        return mz_lua_raise(lua, &context);
    mz_lua_report_memory(lua, rings->point_capacity * sizeof(mz_point));
    return 1;
}

/* cover(outline, columns, rows) -> a byte for each square of its bounds */
static int cover(lua_State *lua)
{
    const mz_outline *rings = mz_lua_check_outline(lua, 1);
    int columns = (int)mz_lua_integer(lua, 2, "the number of columns", 1, INT32_MAX);
    int rows = (int)mz_lua_integer(lua, 3, "the number of rows", 1, INT32_MAX);
    mz_context context = mz_lua_context(lua);
    if (!mz_check_picture(&context, columns, rows))
        return mz_lua_raise(lua, &context);
    uint8_t *squares = mz_lua_scratch(lua, (size_t)columns, (size_t)rows);
    mz_box box = mz_outline_bounds(rings);
    if (!mz_outline_cover(&context, rings, box, columns, rows, squares))
        return mz_lua_raise(lua, &context);
    lua_pushlstring(lua, (const char *)squares, (size_t)columns * (size_t)rows);
    return 1;
}

MZ_LUA_MODULE(silhouette)
{
    static const luaL_Reg functions[] = {{"outline", outline}, {"cover", cover}, {NULL, NULL}};
    luaL_newlib(lua, functions);
    return 1;
}
