/* mazefolio.native.silhouette: from pictures to outlines, and from outlines to pixels. */
#include "renderers/cairo/tracing/silhouette.h"
#include "core/base/limits.h"
#include "renderers/cairo/line_art/line_art.h"
#include "scripts/host/binding/art.h"
#include "scripts/host/binding/artwork.h"
#include "scripts/host/binding/outlines.h"

/* outline(art, { invert, fill }) -> outline, report */
static int outline(lua_State *lua)
{
    mz_art *art = mz_lua_check(lua, 1, &mz_lua_art);
    mz_tracing tracing = {.invert = mz_lua_boolean_field(lua, 2, "invert", false),
                          .fill = mz_lua_boolean_field(lua, 2, "fill", false)};
    mz_outline *rings = mz_lua_new_outline(lua);
    mz_tracing_report report;
    mz_lua_ensure(lua, mz_silhouette(mz_context_of(lua), art, tracing, rings, &report));
    mz_lua_report_memory(lua, rings->point_capacity * sizeof(mz_point));
    lua_newtable(lua);
    mz_lua_set_boolean(lua, "on_desk", report.on_desk);
    mz_lua_set_boolean(lua, "surrounds", report.surrounds);
    mz_lua_set_boolean(lua, "is_outline", report.is_outline);
    mz_lua_set_boolean(lua, "is_open", report.is_open);
    return 2;
}

/* line_art(drawing, its colours or nil, invert) -> artwork, the outline of the paper in it, its
 * { left, top, right, bottom }, and whether it has a dark ground */
static int line_art(lua_State *lua)
{
    mz_line_art_request request = {mz_lua_check(lua, 1, &mz_lua_art),
                                   lua_isnil(lua, 2) ? NULL : mz_lua_check(lua, 2, &mz_lua_art),
                                   lua_toboolean(lua, 3)};
    void **slot = mz_lua_new(lua, &mz_lua_artwork);
    mz_artwork *artwork = mz_lua_fill(lua, slot, mz_artwork_new(mz_context_of(lua)));
    mz_outline *rings = mz_lua_new_outline(lua);
    bool on_dark = false;
    mz_lua_ensure(lua, mz_trace_line_art(mz_context_of(lua), request, artwork, rings, &on_dark));
    mz_lua_report_memory(lua,
                         (rings->point_capacity + artwork->points.capacity) * sizeof(mz_point));
    mz_box box = MZ_EMPTY_BOX;
    mz_include_artwork(&box, artwork);
    mz_lua_push_numbers(lua, (const double[]){box.left, box.top, box.right, box.bottom}, 4);
    lua_pushboolean(lua, on_dark);
    return 4;
}

/* cover(outline, columns, rows) -> a byte for each square of its bounds */
static int cover(lua_State *lua)
{
    const mz_outline *rings = mz_lua_check_outline(lua, 1);
    int columns = (int)mz_lua_integer(lua, 2, "the number of columns", 1, INT32_MAX);
    int rows = (int)mz_lua_integer(lua, 3, "the number of rows", 1, INT32_MAX);
    mz_lua_ensure(lua, mz_check_picture(mz_context_of(lua), columns, rows));
    uint8_t *squares = mz_lua_scratch(lua, (size_t)columns, (size_t)rows);
    mz_lua_ensure(lua, mz_outline_cover(mz_context_of(lua), rings, columns, rows, squares));
    lua_pushlstring(lua, (const char *)squares, (size_t)columns * (size_t)rows);
    return 1;
}

MZ_LUA_MODULE(silhouette)
{
    static const luaL_Reg functions[] = {
        {"outline", outline}, {"line_art", line_art}, {"cover", cover}, {NULL, NULL}};
    luaL_newlib(lua, functions);
    mz_lua_set_integer(lua, "TRACED_SIDE", MZ_TRACED_SIDE);
    return 1;
}
