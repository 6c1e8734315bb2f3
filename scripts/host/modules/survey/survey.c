/* mazefolio.native.survey: the measurements of a PDF that the preflight judges. */
#include "renderers/pdf/survey.h"
#include "scripts/host/binding/binding.h"

#include <stdlib.h>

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
        luaL_argcheck(lua, lua_rawgeti(lua, index, (lua_Integer)i + 1) == LUA_TSTRING, index,
                      "not text");
        pages[i].at = (const unsigned char *)lua_tolstring(lua, -1, &length);
        pages[i].end = pages[i].at + length;
        lua_pop(lua, 1);
    }
    source->abridged = pages;
}

/* measure(path, bytes or nil, zones, { line, gray }, abridged or nil) -> the fields of
 * mz_pdf_survey. Zones are boxes. */
static int measure(lua_State *lua)
{
    mz_pdf_source source = {.path = mz_lua_path(lua, 1)};
    source.bytes = luaL_optlstring(lua, 2, NULL, &source.length);
    uint32_t zones = mz_lua_length(lua, 3, "zones");
    luaL_argcheck(lua, zones <= MZ_PDF_MOST_ZONES, 3, "too many zones");
    for (uint32_t i = 0; i < zones; i++) {
        double box[4];
        lua_rawgeti(lua, 3, i + 1);
        mz_lua_numbers(lua, -1, box, 4, "a zone");
        lua_pop(lua, 1);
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

MZ_LUA_MODULE(survey)
{
    static const luaL_Reg functions[] = {{"measure", measure}, {0}};
    luaL_newlib(lua, functions);
    return 1;
}
