/* mazefolio.native.canvas: files of pages, each of which is drawn on a canvas. */
#include "renderers/cairo/document.h"
#include "shapes.h"

#include <stdlib.h>

typedef struct document {
    mz_pages *pages;
    FILE *memory; /* written to where there is no output */
    char *bytes;
    size_t length;
    mz_strokes strokes;
} document;

static void release(void *pointer)
{
    document *file = pointer;
    mz_pages_free(file->pages);
    if (file->memory)
        (void)fclose(file->memory);
    free(file->bytes);
    free(file->strokes.text);
    free(file);
}

static const mz_lua_type document_type = {"mazefolio.document", release};

/* open(output or nil, format, { title, author, dpi, hold_strokes }) -> document
 * The output must outlive it, and it must outlive its canvases. */
static int open_document(lua_State *lua)
{
    static const char *const formats[] = {"pdf", "svg", "png", "rehearsal", NULL};
    FILE *stream = lua_isnil(lua, 1) ? NULL : mz_lua_check_output(lua, 1)->stream;
    luaL_checktype(lua, 3, LUA_TTABLE);
    mz_pages_setup setup = {
        .format = luaL_checkoption(lua, 2, NULL, formats),
        .title = mz_lua_text_field(lua, 3, "title", NULL),
        .author = mz_lua_text_field(lua, 3, "author", NULL),
        .dpi = mz_lua_number_field(lua, 3, "dpi", 72),
    };
    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_new(lua, &document_type);
    document *file = *slot = mz_allocate(&context, 1, sizeof *file);
    if (!file)
        return mz_lua_raise(lua, &context);
    if (!stream && !(stream = file->memory = open_memstream(&file->bytes, &file->length)))
        return mz_lua_fail(lua, "out of memory");
    setup.strokes = mz_lua_boolean_field(lua, 3, "hold_strokes", false) ? &file->strokes : NULL;
    file->pages = mz_pages_open(&context, stream, &setup);
    return file->pages ? 1 : mz_lua_raise(lua, &context);
}

/* document:begin_page(x, y, width, height) -> canvas */
static int begin_page(lua_State *lua)
{
    document *file = mz_lua_check(lua, 1, &document_type);
    double box[4];
    for (int i = 0; i < 4; i++)
        box[i] = mz_lua_number(lua, 2 + i, "a page's size");

    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_new(lua, &mz_lua_canvas);
    cairo_t *cairo = *slot = mz_pages_begin(&context, file->pages, box[0], box[1], box[2], box[3]);
    return cairo ? 1 : mz_lua_raise(lua, &context);
}

/* document:wipe_if_spoiled(canvas) -> whether the page must be drawn again */
static int wipe_if_spoiled(lua_State *lua)
{
    document *file = mz_lua_check(lua, 1, &document_type);
    lua_pushboolean(lua, mz_pages_wipe_if_spoiled(file->pages, mz_lua_check_canvas(lua, 2)));
    return 1;
}

/* document:bookmark(title, level) */
static int bookmark(lua_State *lua)
{
    document *file = mz_lua_check(lua, 1, &document_type);
    const char *title = mz_lua_text(lua, 2, "a bookmark's title");
    mz_pages_bookmark(file->pages, title, (int)mz_lua_integer(lua, 3, "a bookmark's level", 1, 8));
    return 0;
}

/* document:end_page(canvas) */
static int end_page(lua_State *lua)
{
    document *file = mz_lua_check(lua, 1, &document_type);
    cairo_t *cairo = mz_lua_check_canvas(lua, 2);
    mz_context context = mz_lua_context(lua);
    return mz_pages_end(&context, file->pages, cairo) ? 0 : mz_lua_raise(lua, &context);
}

/* document:finish() -> the file's bytes and the strokes held back, if it has no output */
static int finish(lua_State *lua)
{
    document *file = mz_lua_check(lua, 1, &document_type);
    mz_context context = mz_lua_context(lua);
    if (!mz_pages_finish(&context, file->pages))
        return mz_lua_raise(lua, &context);
    if (!file->memory)
        return 0;
    if (fflush(file->memory) != 0 || ferror(file->memory))
        return mz_lua_fail(lua, "out of memory");
    lua_pushlstring(lua, file->bytes, file->length);
    lua_pushlstring(lua, file->strokes.text, file->strokes.length);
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
