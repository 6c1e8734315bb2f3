/* Paints figures on pages. It stands apart so that an SVG can be written without loading Cairo. */
#include "renderers/cairo/paint.h"
#include "scripts/host/binding/canvas.h"
#include "scripts/host/binding/figure.h"

/* paint(figure, canvas, origin, scale) */
static int paint(lua_State *lua)
{
    const mz_figure *figure = mz_lua_check(lua, 1, &mz_lua_figure);
    cairo_t *cairo = mz_lua_check_canvas(lua, 2);
    mz_point origin = mz_lua_point(lua, 3, "the maze's place");
    double scale = mz_lua_number(lua, 4, "the cell size");
    return mz_lua_ensure(lua, mz_paint_figure(mz_context_of(lua), cairo, figure, origin, scale));
}

MZ_LUA_MODULE(painter)
{
    static const luaL_Reg functions[] = {{"paint", paint}, {NULL, NULL}};
    luaL_newlib(lua, functions);
    return 1;
}
