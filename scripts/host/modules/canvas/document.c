/* mazefolio.native.canvas: files of pages, each of which is drawn on a canvas. */
#include "renderers/cairo/document.h"
#include "shapes.h"

#include <stdlib.h>

static void free_pages(mz_pages *pages)
{
    mz_pages_clear(pages);
    free(pages);
}

MZ_LUA_TYPE(document_type, "mazefolio.document", free_pages);

/* open(output or nil, format, { title, author, dpi, hold_strokes }) -> document
 * The output must outlive it, and it must outlive its canvases. */
static int open_document(lua_State *lua)
{
    static const char *const formats[] = {"pdf", "svg", "png", "rehearsal", NULL};
    FILE *stream = lua_isnil(lua, 1) ? NULL : mz_lua_check_output(lua, 1)->stream;
    luaL_checktype(lua, 3, LUA_TTABLE);
    void **slot = mz_lua_new(lua, &document_type);
    mz_pages *pages = mz_lua_fill(lua, slot, mz_allocate(mz_context_of(lua), 1, sizeof *pages));
    pages->format = luaL_checkoption(lua, 2, NULL, formats);
    pages->dpi = mz_lua_number_field(lua, 3, "dpi", 72);
    pages->hold_strokes = mz_lua_boolean_field(lua, 3, "hold_strokes", false);
    pages->stream = stream;
    const char *title = mz_lua_text_field(lua, 3, "title", NULL);
    mz_pages_open(pages, title, mz_lua_text_field(lua, 3, "author", NULL));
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

/* document:wipe_if_spoiled(canvas) -> whether the page must be drawn again */
static int wipe_if_spoiled(lua_State *lua)
{
    mz_pages *pages = mz_lua_check(lua, 1, &document_type);
    lua_pushboolean(lua, mz_pages_wipe_if_spoiled(pages, mz_lua_check_canvas(lua, 2)));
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

/* document:end_page(canvas) */
static int end_page(lua_State *lua)
{
    mz_pages *pages = mz_lua_check(lua, 1, &document_type);
    cairo_t *cairo = mz_lua_check_canvas(lua, 2);
    return mz_lua_ensure(lua, mz_pages_end(mz_context_of(lua), pages, cairo));
}

/* document:finish() -> the file's bytes, if it has no output, and the strokes held back */
static int finish(lua_State *lua)
{
    mz_pages *pages = mz_lua_check(lua, 1, &document_type);
    mz_lua_ensure(lua, mz_pages_finish(mz_context_of(lua), pages));
    lua_pushlstring(lua, pages->file.bytes, pages->file.length);
    lua_pushlstring(lua, pages->strokes.text, pages->strokes.length);
    return 2;
}

MZ_LUA_MODULE(canvas)
{
    static const luaL_Reg methods[] = {
        {"begin_page", begin_page}, {"bookmark", bookmark}, {"wipe_if_spoiled", wipe_if_spoiled},
        {"end_page", end_page},     {"finish", finish},     {0}};
    mz_lua_add_methods(lua, &document_type, methods);
    mz_lua_add_canvas_methods(lua);
    static const luaL_Reg functions[] = {{"open", open_document}, {0}};
    luaL_newlib(lua, functions);
    return 1;
}
