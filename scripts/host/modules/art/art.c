/* mazefolio.native.art: picture files, placed on a canvas. */
#include "scripts/host/binding/art.h"
#include "core/base/limits.h"
#include "renderers/cairo/art/flatten.h"
#include "scripts/host/binding/canvas.h"

#include <stdlib.h>

/* open(path, enough pixels a side or nil) -> art, { width, height, raster, filtered, omissions } */
static int open_art(lua_State *lua)
{
    const char *path = mz_lua_path(lua, 1);
    lua_Integer enough =
        lua_isnoneornil(lua, 2) ? 0 : mz_lua_integer(lua, 2, "the side", 1, MZ_MAX_PICTURE_SIDE);
    void **slot = mz_lua_new(lua, &mz_lua_art);
    const mz_art *art = mz_lua_fill(lua, slot, mz_art_open(mz_context_of(lua), path, (int)enough));
    mz_lua_report_memory(lua, art->pixels ? (size_t)(art->width * art->height) * 4 : 1 << 16);
    lua_newtable(lua);
    mz_lua_set_number(lua, "width", art->width);
    mz_lua_set_number(lua, "height", art->height);
    mz_lua_set_boolean(lua, "raster", art->pixels);
    mz_lua_set_boolean(lua, "filtered", art->svg.filtered);
    lua_newtable(lua);
    for (char **sentence = art->svg.omissions; sentence && *sentence; sentence++) {
        lua_pushstring(lua, *sentence);
        mz_lua_append(lua);
    }
    lua_setfield(lua, -2, "omissions");
    return 2;
}

/* art:extent() -> the box of all but its empty borders */
static int extent(lua_State *lua)
{
    mz_art *art = mz_lua_check(lua, 1, &mz_lua_art);
    mz_box box;
    mz_lua_ensure(lua, mz_art_extent(mz_context_of(lua), art, &box));
    mz_lua_push_numbers(
        lua, (double[]){box.left, box.top, box.right - box.left, box.bottom - box.top}, 4);
    return 1;
}

/* art:paint(canvas, box, opaque) -> its width and height on the page */
static int paint(lua_State *lua)
{
    mz_art *art = mz_lua_check(lua, 1, &mz_lua_art);
    cairo_t *cairo = mz_lua_check_canvas(lua, 2);
    double n[4];
    mz_lua_numbers(lua, 3, n, 4, "the picture's box");
    cairo_rectangle_t box = {n[0], n[1], n[2], n[3]};
    mz_context *context = mz_context_of(lua);
    mz_lua_ensure(lua, lua_toboolean(lua, 4) ? mz_art_print(context, art, cairo, box)
                                             : mz_art_paint(context, art, cairo, box));
    lua_pushnumber(lua, mz_device_length(cairo, box.width, 0));
    lua_pushnumber(lua, mz_device_length(cairo, 0, box.height));
    return 2;
}

/* art:greys() -> a byte for each pixel, and how many there are across and down */
static int greys(lua_State *lua)
{
    mz_art *art = mz_lua_check(lua, 1, &mz_lua_art);
    void **slot = mz_lua_guard(lua, free);
    int width, height;
    const char *bytes =
        mz_lua_fill(lua, slot, mz_art_greys(mz_context_of(lua), art, &width, &height));
    lua_pushlstring(lua, bytes, (size_t)width * (size_t)height);
    lua_pushinteger(lua, width);
    lua_pushinteger(lua, height);
    return 3;
}

MZ_LUA_MODULE(art)
{
    static const luaL_Reg methods[] = {{"extent", extent}, {"paint", paint}, {"greys", greys}, {0}};
    mz_lua_add_methods(lua, &mz_lua_art, methods);
    static const luaL_Reg functions[] = {{"open", open_art}, {0}};
    luaL_newlib(lua, functions);
    return 1;
}
