/* mazefolio.native.art: picture files, placed on a canvas. */
#include "scripts/host/binding/art.h"
#include "core/base/limits.h"
#include "scripts/host/binding/canvas.h"

/* open(path, enough pixels a side or nil) -> art, a sentence on each part that cannot be drawn */
static int open_art(lua_State *lua)
{
    const char *path = mz_lua_path(lua, 1);
    lua_Integer enough =
        lua_isnoneornil(lua, 2) ? 0 : mz_lua_integer(lua, 2, "the side", 1, MZ_MAX_PICTURE_SIDE);
    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_new(lua, &mz_lua_art);
    mz_art *art = *slot = mz_art_open(&context, path, (int)enough);
    if (!art)
        return mz_lua_raise(lua, &context);
    mz_lua_report_memory(lua, art->pixels ? (size_t)(art->width * art->height) * 4 : 1 << 16);
    lua_newtable(lua);
    for (int i = 0; art->omissions && art->omissions[i]; i++) {
        lua_pushstring(lua, art->omissions[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 2;
}

/* art:facts() -> { width, height, raster, filtered } */
static int facts(lua_State *lua)
{
    const mz_art *art = mz_lua_check(lua, 1, &mz_lua_art);
    lua_newtable(lua);
    mz_lua_set_number(lua, "width", art->width);
    mz_lua_set_number(lua, "height", art->height);
    mz_lua_set_boolean(lua, "raster", art->pixels);
    mz_lua_set_boolean(lua, "filtered", art->filtered);
    return 1;
}

/* art:extent() -> x, y, width, height of all but its empty borders */
static int extent(lua_State *lua)
{
    mz_art *art = mz_lua_check(lua, 1, &mz_lua_art);
    mz_context context = mz_lua_context(lua);
    mz_box box;
    if (!mz_art_extent(&context, art, &box))
        return mz_lua_raise(lua, &context);
    lua_pushnumber(lua, box.left);
    lua_pushnumber(lua, box.top);
    lua_pushnumber(lua, box.right - box.left);
    lua_pushnumber(lua, box.bottom - box.top);
    return 4;
}

/* art:paint(canvas, x, y, width, height, opaque) -> its width and height on the page */
static int paint(lua_State *lua)
{
    mz_art *art = mz_lua_check(lua, 1, &mz_lua_art);
    cairo_t *cairo = mz_lua_check_canvas(lua, 2);
    double box[4];
    for (int i = 0; i < 4; i++)
        box[i] = mz_lua_number(lua, 3 + i, "the picture's box");
    mz_context context = mz_lua_context(lua);
    bool painted = lua_toboolean(lua, 7)
                       ? mz_art_print(&context, art, cairo, box[0], box[1], box[2], box[3])
                       : mz_art_paint(&context, art, cairo, box[0], box[1], box[2], box[3]);
    if (!painted)
        return mz_lua_raise(lua, &context);
    lua_pushnumber(lua, mz_device_length(cairo, box[2], 0));
    lua_pushnumber(lua, mz_device_length(cairo, 0, box[3]));
    return 2;
}

MZ_LUA_MODULE(art)
{
    static const luaL_Reg methods[] = {{"facts", facts}, {"extent", extent}, {"paint", paint}, {0}};
    mz_lua_add_methods(lua, &mz_lua_art, methods);
    static const luaL_Reg functions[] = {{"open", open_art}, {0}};
    luaL_newlib(lua, functions);
    return 1;
}
