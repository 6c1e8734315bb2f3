/* mazefolio.native.pdf: the finishing pass, and the figures that it writes in Cairo's place. */
#include "renderers/cairo/stand_ins.h"
#include "renderers/pdf/finish.h"
#include "renderers/pdf/writing.h"
#include "scripts/host/binding/canvas.h"
#include "scripts/host/binding/figure.h"

#include <stdlib.h>

MZ_LUA_TYPE(figures_type, "mazefolio.held_figures", mz_pdf_figures_free);

/* figures({ gray, lightest }, abridging, threads) -> what holds the mazes of one file */
static int new_figures(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    mz_pdf_inking inking = {mz_lua_boolean_field(lua, 1, "gray", false),
                            mz_lua_number_field(lua, 1, "lightest", 0)};
    bool abridging = lua_toboolean(lua, 2);
    int threads = (int)mz_lua_integer(lua, 3, "threads", 1, MZ_MAX_THREADS);
    void **slot = mz_lua_new(lua, &figures_type);
    mz_lua_fill(lua, slot, mz_pdf_figures_new(mz_context_of(lua), inking, abridging, threads));
    return 1;
}

/* figures:hold(canvas, figure, origin, scale) -> false if the canvas must paint the figure itself.
 * Otherwise the figure is closed. */
static int hold(lua_State *lua)
{
    mz_pdf_figures *figures = mz_lua_check(lua, 1, &figures_type);
    cairo_t *cairo = mz_lua_check_canvas(lua, 2);
    mz_point origin = mz_lua_point(lua, 4, "the maze's place");
    double scale = mz_lua_number(lua, 5, "the cell size");
    bool taken = mz_takes_stand_in(cairo);
    if (taken) {
        mz_figure *figure = mz_lua_take(lua, 3, &mz_lua_figure);
        mz_lua_ensure(
            lua, mz_pdf_hold_figure(mz_context_of(lua), figures, cairo, figure, origin, scale));
    }
    lua_pushboolean(lua, taken);
    return 1;
}

typedef struct finished_file {
    mz_buffer bytes;
    uint32_t pages;
    mz_buffer abridged[];
} finished_file;

static void free_finished(void *pointer)
{
    finished_file *file = pointer;
    for (uint32_t i = 0; i < file->pages; i++)
        free(file->abridged[i].bytes);
    free(file->bytes.bytes);
    free(file);
}

/* finish(bytes, bleeds, { press, thinnest }, figures, output) -> bytes, abridged
 * If the figures are abridged, so is the content of each page in the second result, and the caller
 * checks the file before writing it. Otherwise it may go straight to the output, with no result. */
static int finish(lua_State *lua)
{
    size_t length;
    const char *bytes = luaL_checklstring(lua, 1, &length);
    uint32_t pages = mz_lua_length(lua, 2, "bleeds");
    luaL_checktype(lua, 3, LUA_TTABLE);
    mz_pdf_finish wanted = {
        .pages = pages,
        .figures = mz_lua_check(lua, 4, &figures_type),
        .press = mz_lua_boolean_field(lua, 3, "press", false),
        .thinnest = mz_lua_number_field(lua, 3, "thinnest", 0),
    };
    const mz_output *output = mz_lua_check_output(lua, 5);
    double(*bleeds)[4] = mz_lua_scratch(lua, pages, sizeof *bleeds);
    for (uint32_t i = 0; i < pages; i++) {
        lua_rawgeti(lua, 2, i + 1);
        mz_lua_numbers(lua, -1, bleeds[i], 4, "bleed");
        lua_pop(lua, 1);
    }
    wanted.bleeds = (const double(*)[4])bleeds;

    mz_context *context = mz_context_of(lua);
    void **guard = mz_lua_guard(lua, free_finished);
    size_t size = sizeof(finished_file) + pages * sizeof(mz_buffer);
    finished_file *file = mz_lua_fill(lua, guard, mz_allocate(context, 1, size));
    file->pages = pages;
    wanted.abridged = file->abridged;
    qpdf_data pdf = mz_pdf_apply_finish(context, bytes, length, &wanted);
    mz_lua_ensure(lua, pdf != NULL);
    /* A pipe or a device may stall, and only this thread's writing can be interrupted. */
    if (output->temporary && !wanted.figures->abridging)
        return mz_lua_ensure(lua, mz_pdf_write_to_stream(context, pdf, output->stream));
    mz_lua_ensure(lua, mz_pdf_write_to_buffer(context, pdf, &file->bytes));
    lua_pushlstring(lua, file->bytes.bytes, file->bytes.length);
    lua_newtable(lua);
    for (uint32_t i = 0; i < pages && wanted.figures->abridging; i++) {
        lua_pushlstring(lua, file->abridged[i].bytes, file->abridged[i].length);
        mz_lua_append(lua);
    }
    return 2;
}

MZ_LUA_MODULE(pdf)
{
    mz_lua_add_methods(lua, &figures_type, (luaL_Reg[]){{"hold", hold}, {0}});
    static const luaL_Reg functions[] = {{"figures", new_figures}, {"finish", finish}, {0}};
    luaL_newlib(lua, functions);
    return 1;
}
