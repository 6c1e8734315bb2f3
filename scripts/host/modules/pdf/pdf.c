/* mazefolio.native.pdf: the finishing pass, and the measurements behind the preflight. */
#include "renderers/cairo/stand_ins.h"
#include "renderers/pdf/finish.h"
#include "renderers/pdf/survey.h"
#include "renderers/pdf/writing.h"
#include "scripts/host/binding/canvas.h"
#include "scripts/host/binding/figure.h"

#include <stdlib.h>

/* Reads item `place` of the list at `index`, itself a list of four numbers. */
static void read_four(lua_State *lua, int index, uint32_t place, const char *what, double four[4])
{
    if (lua_rawgeti(lua, index, place) != LUA_TTABLE)
        mz_lua_fail(lua, "%s must be a list of four numbers", what);
    mz_lua_numbers(lua, -1, four, 4, what);
    lua_pop(lua, 1);
}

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
    for (uint32_t i = 0; i < pages; i++)
        read_four(lua, 2, i + 1, "bleed", bleeds[i]);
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

static void set_box(lua_State *lua, const char *key, mz_box box)
{
    if (box.left <= box.right) {
        lua_createtable(lua, 0, 4);
        mz_lua_set_number(lua, "left", box.left);
        mz_lua_set_number(lua, "top", box.top);
        mz_lua_set_number(lua, "right", box.right);
        mz_lua_set_number(lua, "bottom", box.bottom);
        lua_setfield(lua, -2, key);
    }
}

static void push_page(lua_State *lua, const mz_pdf_page *page, int zones)
{
    lua_newtable(lua);
    mz_lua_set_number(lua, "width", page->width);
    mz_lua_set_number(lua, "height", page->height);
    set_box(lua, "trim", page->trim);
    mz_lua_set_boolean(lua, "has_trim", page->has_trim);
    set_box(lua, "text", page->text);
    set_box(lua, "art", page->art);
    mz_lua_set_number(lua, "thinnest_line", page->traits.thinnest_line);
    mz_lua_set_number(lua, "smallest_type", page->traits.smallest_type);
    mz_lua_set_number(lua, "lightest_tint", page->traits.lightest_tint);
    mz_lua_set_number(lua, "lowest_ppi", page->traits.lowest_ppi);
    mz_lua_set_number(lua, "highest_ppi", page->traits.highest_ppi);
    mz_lua_set_text(lua, "color", page->traits.color);
    mz_lua_set_text(lua, "transparency", page->traits.transparency);
    mz_lua_set_text(lua, "damage", page->damage);
    mz_lua_set_text(lua, "loose_font", page->loose_font[0] ? page->loose_font : NULL);
    mz_lua_set_integer(lua, "annotations", page->annotations);
    mz_lua_set_integer(lua, "crop_marks", page->crop_marks);
    mz_lua_set_boolean(lua, "pictures", page->traits.pictures);
    mz_lua_set_boolean(lua, "inked", page->traits.inked);
    mz_lua_set_boolean(lua, "layers", page->layers);
    mz_lua_set_boolean(lua, "intricate", page->intricate);
    mz_lua_set_boolean(lua, "drawn_font", page->drawn_font);
    mz_lua_set_boolean(lua, "guessed_width", page->guessed_width);
    lua_createtable(lua, zones, 0);
    for (int i = 0; i < zones; i++) {
        lua_pushboolean(lua, page->text_in_zone[i]);
        mz_lua_append(lua);
    }
    lua_setfield(lua, -2, "text_in_zone");
}

/* The list of strings at `index` keeps them alive. This leaves a guard on the stack. */
static void read_abridged(lua_State *lua, int index, mz_pdf_source *source)
{
    source->abridged_pages = mz_lua_length(lua, index, "the pages");
    mz_pdf_bytes *pages = mz_lua_scratch(lua, source->abridged_pages, sizeof *pages);
    for (size_t i = 0, length; i < source->abridged_pages; i++) {
        luaL_argcheck(lua, lua_rawgeti(lua, index, (lua_Integer)i + 1) == LUA_TSTRING, index, "not text");
        pages[i].at = (const unsigned char *)lua_tolstring(lua, -1, &length);
        pages[i].end = pages[i].at + length;
        lua_pop(lua, 1);
    }
    source->abridged = pages;
}

/* survey(path, bytes or nil, zones, { line, gray }, abridged or nil) -> the fields of
 * mz_pdf_survey. Zones are boxes. */
static int survey(lua_State *lua)
{
    mz_pdf_source source = {.path = mz_lua_path(lua, 1)};
    source.bytes = luaL_optlstring(lua, 2, NULL, &source.length);
    uint32_t zones = mz_lua_length(lua, 3, "zones");
    luaL_argcheck(lua, zones <= MZ_PDF_MOST_ZONES, 3, "too many zones");
    for (uint32_t i = 0; i < zones; i++) {
        double box[4];
        read_four(lua, 3, i + 1, "a zone", box);
        source.zones[source.zone_count++] =
            (mz_box){box[0], box[1], box[0] + box[2], box[1] + box[3]};
    }
    luaL_checktype(lua, 4, LUA_TTABLE);
    source.least_line = mz_lua_number_field(lua, 4, "line", 0);
    source.gray = mz_lua_boolean_field(lua, 4, "gray", false);
    if (!lua_isnoneornil(lua, 5))
        read_abridged(lua, 5, &source);
    void **guard = mz_lua_guard(lua, free);
    mz_pdf_survey file = {0};
    bool surveyed = mz_pdf_survey_file(mz_context_of(lua), &source, &file);
    *guard = file.pages.items;
    mz_lua_ensure(lua, surveyed);
    lua_newtable(lua);
    mz_lua_set_integer(lua, "bytes", (lua_Integer)file.bytes);
    mz_lua_set_boolean(lua, "encrypted", file.encrypted);
    mz_lua_set_boolean(lua, "locked", file.locked);
    mz_lua_set_boolean(lua, "bookmarks", file.bookmarks);
    mz_lua_set_boolean(lua, "metadata", file.metadata);
    mz_lua_set_boolean(lua, "layers", file.layers);
    mz_lua_set_text(lua, "damage", file.damage[0] ? file.damage : NULL);
    lua_createtable(lua, (int)file.pages.count, 0);
    for (size_t i = 0; i < file.pages.count; i++) {
        push_page(lua, &file.pages.items[i], source.zone_count);
        mz_lua_append(lua);
    }
    lua_setfield(lua, -2, "pages");
    return 1;
}

MZ_LUA_MODULE(pdf)
{
    mz_lua_add_methods(lua, &figures_type, (luaL_Reg[]){{"hold", hold}, {0}});
    static const luaL_Reg functions[] = {{"figures", new_figures}, {"finish", finish}, {"survey", survey}, {0}};
    luaL_newlib(lua, functions);
    return 1;
}
