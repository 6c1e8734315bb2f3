/* mazefolio.native.pdf: the finishing pass, and the measurements behind the preflight. */
#include "renderers/pdf/finish.h"
#include "renderers/pdf/survey.h"
#include "scripts/host/binding/binding.h"

#include <stdlib.h>

/* Reads item `place` of the list at `index`, itself a list of four numbers. */
static void read_four(lua_State *lua, int index, uint32_t place, const char *what, double four[4])
{
    if (lua_rawgeti(lua, index, place) != LUA_TTABLE)
        mz_lua_fail(lua, "%s must be a list of four numbers", what);
    mz_lua_numbers(lua, -1, four, 4, what);
    lua_pop(lua, 1);
}

/* finish(bytes, bleeds, { press, gray, lightest, thinnest }, strokes) -> bytes */
static int finish(lua_State *lua)
{
    size_t length;
    const char *bytes = luaL_checklstring(lua, 1, &length);
    uint32_t pages = mz_lua_length(lua, 2, "bleeds");
    luaL_checktype(lua, 3, LUA_TTABLE);
    size_t strokes_length;
    const char *strokes = luaL_checklstring(lua, 4, &strokes_length);
    double(*bleeds)[4] = mz_lua_scratch(lua, pages, sizeof *bleeds);
    for (uint32_t i = 0; i < pages; i++)
        read_four(lua, 2, i + 1, "bleed", bleeds[i]);
    mz_pdf_finish wanted = {
        .bleeds = (const double(*)[4])bleeds,
        .pages = pages,
        .strokes = strokes,
        .strokes_length = strokes_length,
        .press = mz_lua_boolean_field(lua, 3, "press", false),
        .gray = mz_lua_boolean_field(lua, 3, "gray", false),
        .lightest = mz_lua_number_field(lua, 3, "lightest", 0),
        .thinnest = mz_lua_number_field(lua, 3, "thinnest", 0),
    };
    void **guard = mz_lua_guard(lua, free);
    mz_buffer result = {0};
    bool finished = mz_pdf_apply_finish(mz_context_of(lua), bytes, length, &wanted, &result);
    *guard = result.bytes;
    mz_lua_ensure(lua, finished);
    lua_pushlstring(lua, result.bytes, result.length);
    return 1;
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

/* survey(path, bytes or nil, zones, { line, gray }) -> the fields of mz_pdf_survey. Zones are
 * boxes. */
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
    static const luaL_Reg functions[] = {{"finish", finish}, {"survey", survey}, {0}};
    luaL_newlib(lua, functions);
    return 1;
}
