/* mazefolio.native.text: text fitted to a box, then drawn or turned into outlines. */
#include "renderers/cairo/text.h"
#include "scripts/host/binding/canvas.h"

#include <math.h>
#include <string.h>

static void release_fonts(void *fonts)
{
    mz_fonts_free(fonts);
}

static void release_text(void *text)
{
    mz_text_free(text);
}

static void release_path(void *path)
{
    cairo_path_destroy(path);
}

static const mz_lua_type fonts_type = {"mazefolio.fonts", release_fonts};
static const mz_lua_type text_type = {"mazefolio.text", release_text};

static int new_fonts(lua_State *lua)
{
    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_new(lua, &fonts_type);
    *slot = mz_fonts_new(&context);
    return *slot ? 1 : mz_lua_raise(lua, &context);
}

/* has_font(name) -> boolean, the remedy if not */
static int has_font(lua_State *lua)
{
    const char *name = mz_lua_text(lua, 1, "font");
    lua_pushboolean(lua, mz_font_is_known(name));
    lua_pushstring(lua, mz_font_remedy(name));
    return 2;
}

/* families(fonts) -> names */
static int families(lua_State *lua)
{
    mz_fonts *fonts = mz_lua_check(lua, 1, &fonts_type);
    lua_newtable(lua);
    const char *name;
    for (int i = 0; (name = mz_fonts_family(fonts, i)); i++) {
        lua_pushstring(lua, name);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

/* fit(fonts, words, style) -> text, facts, x, y, width, height */
static int fit(lua_State *lua)
{
    static const char *const aligns[] = {"start", "end", "left", "center", "right", "justify", 0};
    static const char *const valigns[] = {"top", "middle", "bottom", 0};
    static const char *const orders[] = {"auto", "ltr", "rtl", 0};
    static const char *const overflows[] = {"error", "ellipsis", 0};
    mz_fonts *fonts = mz_lua_check(lua, 1, &fonts_type);
    const char *words = mz_lua_text(lua, 2, "the text");
    luaL_checktype(lua, 3, LUA_TTABLE);
    mz_text_style style = {
        .font = mz_lua_text_field(lua, 3, "font", NULL),
        .size = fmax(0.01, mz_lua_number_field(lua, 3, "size", 12)),
        .weight = (int)mz_lua_number_field(lua, 3, "weight", 0),
        .italic = mz_lua_boolean_field(lua, 3, "italic", false),
        .letter_spacing = mz_lua_number_field(lua, 3, "letter_spacing", 0),
        .line_height = mz_lua_number_field(lua, 3, "line_height", 0),
        .align = mz_lua_choice_field(lua, 3, "align", aligns),
        .order = mz_lua_choice_field(lua, 3, "direction", orders),
    };
    mz_text_frame frame = {
        .x = mz_lua_number_field(lua, 3, "x", 0),
        .y = mz_lua_number_field(lua, 3, "y", 0),
        .width = fmax(0, mz_lua_number_field(lua, 3, "width", 0)),
        .height = fmax(0, mz_lua_number_field(lua, 3, "height", 0)),
        .min_size = fmax(0.01, mz_lua_number_field(lua, 3, "min_size", style.size)),
        .valign = mz_lua_choice_field(lua, 3, "valign", valigns) / 2.0,
        .angle = mz_lua_number_field(lua, 3, "rotate", 0),
        .max_lines = (int)mz_lua_number_field(lua, 3, "max_lines", 0),
        .wrap = mz_lua_boolean_field(lua, 3, "wrap", true),
        .balance = mz_lua_boolean_field(lua, 3, "balance", style.align == MZ_CENTER),
        .ellipsis = mz_lua_choice_field(lua, 3, "overflow", overflows),
    };
    mz_context context = mz_lua_context(lua);
    void **slot = mz_lua_new(lua, &text_type);
    const mz_text *text = *slot = mz_text_fit(&context, fonts, words, &style, &frame);
    if (!text)
        return mz_lua_raise(lua, &context);
    lua_createtable(lua, 0, 3);
    mz_lua_set_number(lua, "size", text->size);
    mz_lua_set_integer(lua, "lines", text->lines);
    mz_lua_set_boolean(lua, "fits", text->fits);
    lua_pushnumber(lua, text->x);
    lua_pushnumber(lua, text->y);
    lua_pushnumber(lua, text->width);
    lua_pushnumber(lua, text->height);
    return 6;
}

/* text:draw(canvas, color) */
static int draw(lua_State *lua)
{
    const mz_text *text = mz_lua_check(lua, 1, &text_type);
    cairo_t *cairo = mz_lua_check_canvas(lua, 2);
    mz_lua_set_color(lua, cairo, mz_lua_text(lua, 3, "color"));
    mz_text_draw(text, cairo, false);
    return 0;
}

/* Cairo holds coordinates in 256ths, so outlines are taken at this many times their size. */
static const double MAGNIFIED = 8;

static void push_step(lua_State *lua, const cairo_path_data_t *step)
{
    static const char *const names[] = {"move", "line", "curve", "close"};
    lua_createtable(lua, 2 * step->header.length - 1, 0);
    lua_pushstring(lua, names[step->header.type]);
    lua_rawseti(lua, -2, 1);
    for (lua_Integer i = 1; i < step->header.length; i++) {
        lua_pushnumber(lua, step[i].point.x);
        lua_rawseti(lua, -2, 2 * i);
        lua_pushnumber(lua, step[i].point.y);
        lua_rawseti(lua, -2, 2 * i + 1);
    }
}

/* text:outline() -> steps */
static int outline(lua_State *lua)
{
    const mz_text *text = mz_lua_check(lua, 1, &text_type);
    void **guard = mz_lua_guard(lua, release_path);
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
    cairo_t *cairo = cairo_create(surface);
    cairo_scale(cairo, MAGNIFIED, MAGNIFIED);
    mz_text_draw(text, cairo, true);
    const cairo_path_t *path = *guard = cairo_copy_path(cairo);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    if (path->status != CAIRO_STATUS_SUCCESS)
        return mz_lua_fail(lua, "cannot outline the text: %s",
                           cairo_status_to_string(path->status));
    lua_newtable(lua);
    lua_Integer count = 0;
    for (int at = 0, next; at < path->num_data; at = next) {
        next = at + path->data[at].header.length;
        bool idle = path->data[at].header.type == CAIRO_PATH_MOVE_TO &&
                    (next == path->num_data || path->data[next].header.type == CAIRO_PATH_MOVE_TO);
        if (!idle) {
            push_step(lua, &path->data[at]);
            lua_rawseti(lua, -2, ++count);
        }
    }
    return 1;
}

MZ_LUA_MODULE(text)
{
    mz_lua_add_methods(lua, &text_type, (luaL_Reg[]){{"draw", draw}, {"outline", outline}, {0}});
    static const luaL_Reg functions[] = {
        {"fonts", new_fonts}, {"has_font", has_font}, {"families", families}, {"fit", fit}, {0}};
    luaL_newlib(lua, functions);
    return 1;
}
