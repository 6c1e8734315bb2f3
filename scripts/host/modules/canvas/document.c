/* mazefolio.native.canvas: files of pages, each of which is drawn on a canvas. */
#include "renderers/cairo/document.h"
#include "shapes.h"

MZ_LUA_TYPE(document_type, "mazefolio.document", mz_pages_free);

/* open(output or nil, format, { title, author, dpi, standing_in }) -> document
 * The output must outlive it, and it must outlive its canvases. */
static int open_document(lua_State *lua)
{
    static const char *const formats[] = {"pdf", "svg", "png", "rehearsal", NULL};
    luaL_checktype(lua, 3, LUA_TTABLE);
    mz_pages settings = {
        .stream = lua_isnil(lua, 1) ? NULL : mz_lua_check_output(lua, 1)->stream,
        .format = luaL_checkoption(lua, 2, NULL, formats),
        .dpi = mz_lua_number_field(lua, 3, "dpi", 72),
        .standing_in = mz_lua_boolean_field(lua, 3, "standing_in", false),
    };
    const char *title = mz_lua_text_field(lua, 3, "title", NULL);
    const char *author = mz_lua_text_field(lua, 3, "author", NULL);
    void **slot = mz_lua_new(lua, &document_type);
    mz_lua_fill(lua, slot, mz_pages_new(mz_context_of(lua), settings, title, author));
    return 1;
}

/* document:begin_page(x, y, width, height) -> canvas */
static int begin_page(lua_State *lua)
{
    mz_pages *pages = mz_lua_check(lua, 1, &document_type);
    double n[4];
    for (int i = 0; i < 4; i++)
        n[i] = mz_lua_number(lua, 2 + i, "a page's size");
    cairo_rectangle_t sheet = {n[0], n[1], n[2], n[3]};
    void **slot = mz_lua_new(lua, &mz_lua_canvas);
    mz_lua_fill(lua, slot, mz_pages_begin(mz_context_of(lua), pages, sheet));
    return 1;
}

/* document:bookmark(title, level) */
static int bookmark(lua_State *lua)
{
    mz_pages *pages = mz_lua_check(lua, 1, &document_type);
    const char *title = mz_lua_text(lua, 2, "a bookmark's title");
    int level = (int)mz_lua_integer(lua, 3, "a bookmark's level", 1, MZ_BOOKMARK_LEVELS);
    mz_pages_bookmark(pages, title, level);
    return 0;
}

/* document:end_page(canvas) -> whether the page was kept; if not, it must be drawn again */
static int end_page(lua_State *lua)
{
    mz_pages *pages = mz_lua_check(lua, 1, &document_type);
    cairo_t *cairo = mz_lua_check_canvas(lua, 2);
    bool wiped;
    mz_lua_ensure(lua, mz_pages_end(mz_context_of(lua), pages, cairo, &wiped));
    lua_pushboolean(lua, !wiped);
    return 1;
}

/* document:finish() -> the file's bytes, if it has no output */
static int finish(lua_State *lua)
{
    mz_pages *pages = mz_lua_check(lua, 1, &document_type);
    mz_lua_ensure(lua, mz_pages_finish(mz_context_of(lua), pages));
    lua_pushlstring(lua, pages->file.bytes, pages->file.length);
    return 1;
}

MZ_LUA_MODULE(canvas)
{
    static const luaL_Reg methods[] = {{"begin_page", begin_page},
                                       {"bookmark", bookmark},
                                       {"end_page", end_page},
                                       {"finish", finish},
                                       {0}};
    mz_lua_add_methods(lua, &document_type, methods);
    mz_lua_add_methods(lua, &mz_lua_canvas, mz_lua_canvas_methods);
    static const luaL_Reg functions[] = {{"open", open_document}, {0}};
    luaL_newlib(lua, functions);
    return 1;
}
