/* mazefolio.native.art: picture files, placed on a canvas. */
#include "art/art.h"
#include "canvas.h"

static void release(void *art)
{
    mz_art_free(art);
}

static const mz_lua_type art_type = {"mazefolio.art", release};

/* open(path) -> art */
static int open_art(lua_State *lua)
{
    const char *path = mz_lua_path(lua, 1);
    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_new(lua, &art_type);
    mz_art *art = *slot = mz_art_open(&context, path);
    if (!art) {
        return mz_lua_raise(lua, &context);
    }
    mz_lua_report_memory(lua, art->pixels ? (size_t)(art->width * art->height) * 4 : 1 << 16);
    return 1;
}

/* art:size() -> width, height */
static int size(lua_State *lua)
{
    const mz_art *art = mz_lua_check(lua, 1, &art_type);
    lua_pushnumber(lua, art->width);
    lua_pushnumber(lua, art->height);
    return 2;
}

/* art:paint(canvas, x, y, width, height, opaque) */
static int paint(lua_State *lua)
{
    mz_art *art = mz_lua_check(lua, 1, &art_type);
    cairo_t *cairo = mz_lua_check_canvas(lua, 2);
    double box[4];
    for (int i = 0; i < 4; i++) {
        box[i] = mz_lua_number(lua, 3 + i, "the picture's box");
    }
    mz_context context = mz_lua_context(lua);
    bool painted = lua_toboolean(lua, 7)
                       ? mz_art_print(&context, art, cairo, box[0], box[1], box[2], box[3])
                       : mz_art_paint(&context, art, cairo, box[0], box[1], box[2], box[3]);
    return painted ? 0 : mz_lua_raise(lua, &context);
}

MZ_LUA_MODULE(art)
{
    mz_lua_add_methods(lua, &art_type, (luaL_Reg[]){{"size", size}, {"paint", paint}, {0}});
    static const luaL_Reg functions[] = {{"open", open_art}, {0}};
    luaL_newlib(lua, functions);
    return 1;
}
