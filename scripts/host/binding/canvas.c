#include "canvas.h"

#include <stdlib.h>
#include <string.h>

cairo_t *mz_lua_check_canvas(lua_State *lua, int index)
{
    return mz_lua_check(lua, index, &mz_lua_canvas);
}

void mz_lua_set_color(lua_State *lua, cairo_t *cairo, const char *color)
{
    if (color[0] != '#' || strlen(color) != 7 || strspn(color + 1, "0123456789abcdefABCDEF") != 6) {
        mz_lua_fail(lua, "a colour must be written as #rrggbb, not \"%s\"", color);
    }
    unsigned long rgb = strtoul(color + 1, NULL, 16);
    cairo_set_source_rgb(cairo, (double)(rgb >> 16) / 255, (double)(rgb >> 8 & 255) / 255,
                         (double)(rgb & 255) / 255);
}
