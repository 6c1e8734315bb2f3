/* mazefolio.native.text: text fitted to a box, then drawn or turned into outlines. */
#include "renderers/cairo/text.h"
#include "scripts/host/binding/canvas.h"
#include "scripts/host/binding/file_log.h"

MZ_LUA_TYPE(fonts_type, "mazefolio.fonts", mz_fonts_free);
MZ_LUA_TYPE(text_type, "mazefolio.text", mz_text_free);
MZ_LUA_TYPE(path_type, "mazefolio.path", cairo_path_destroy);

/* The module's fonts are an upvalue of its functions. */
static mz_fonts *fonts_of(lua_State *lua)
{
    return mz_lua_check(lua, lua_upvalueindex(1), &fonts_type);
}

/* remedy(font) -> nothing if it is known; else what to do, and the families that are installed */
static int remedy(lua_State *lua)
{
    const char *name = mz_lua_text(lua, 1, "font");
    mz_log_file(name, false); /* it may be a file */
    if (mz_font_is_known(name))
        return 0;
    lua_pushstring(lua, mz_font_remedy(name));
    lua_newtable(lua);
    for (int i = 0; (name = mz_fonts_family(fonts_of(lua), i)); i++) {
        lua_pushstring(lua, name);
        mz_lua_append(lua);
    }
    return 2;
}

/* fit(words, style) -> text, box, facts */
static int fit(lua_State *lua)
{
    static const char *const aligns[] = {"start", "end", "left", "center", "right", "justify", 0};
    static const char *const valigns[] = {"top", "middle", "bottom", 0};
    static const char *const orders[] = {"auto", "ltr", "rtl", 0};
    static const char *const overflows[] = {"error", "ellipsis", 0};
    const char *words = mz_lua_text(lua, 1, "the text");
    luaL_checktype(lua, 2, LUA_TTABLE);
    mz_text_style style = {
        .font = mz_lua_text_field(lua, 2, "font", NULL),
        .size = fmax(0.01, mz_lua_number_field(lua, 2, "size", 12)),
        .weight = (int)mz_lua_number_field(lua, 2, "weight", 0),
        .italic = mz_lua_boolean_field(lua, 2, "italic", false),
        .letter_spacing = mz_lua_number_field(lua, 2, "letter_spacing", 0),
        .line_height = mz_lua_number_field(lua, 2, "line_height", 1.2),
        .align = mz_lua_choice_field(lua, 2, "align", aligns),
        .order = mz_lua_choice_field(lua, 2, "direction", orders),
    };
    mz_text_frame frame = {
        .x = mz_lua_number_field(lua, 2, "x", 0),
        .y = mz_lua_number_field(lua, 2, "y", 0),
        .width = fmax(0, mz_lua_number_field(lua, 2, "width", 0)),
        .height = fmax(0, mz_lua_number_field(lua, 2, "height", 0)),
        .min_size = fmax(0.01, mz_lua_number_field(lua, 2, "min_size", style.size)),
        .valign = mz_lua_choice_field(lua, 2, "valign", valigns) / 2.0,
        .angle = mz_lua_number_field(lua, 2, "rotate", 0),
        .max_lines = (int)mz_lua_number_field(lua, 2, "max_lines", 0),
        .wrap = mz_lua_boolean_field(lua, 2, "wrap", true),
        .balance = mz_lua_boolean_field(lua, 2, "balance", style.align == MZ_CENTER),
        .ellipsis = mz_lua_choice_field(lua, 2, "overflow", overflows),
    };
    void **slot = mz_lua_new(lua, &text_type);
    mz_text *text =
        mz_lua_fill(lua, slot, mz_text_new(mz_context_of(lua), fonts_of(lua), words, &style));
    mz_text_facts facts;
    mz_lua_ensure(lua, mz_text_fit(mz_context_of(lua), text, &frame, &facts));
    cairo_rectangle_t box = facts.box;
    mz_lua_push_numbers(lua, (double[]){box.x, box.y, box.width, box.height}, 4);
    lua_createtable(lua, 0, 3);
    mz_lua_set_number(lua, "size", facts.size);
    mz_lua_set_integer(lua, "lines", facts.lines);
    mz_lua_set_boolean(lua, "fits", facts.fits);
    return 3;
}

/* text:draw(canvas, color, right or nil, down or nil), the last two from where it was fitted */
static int draw(lua_State *lua)
{
    const mz_text *text = mz_lua_check(lua, 1, &text_type);
    cairo_t *cairo = mz_lua_check_canvas(lua, 2);
    mz_lua_set_color(lua, cairo, mz_lua_text(lua, 3, "color"));
    double right = luaL_optnumber(lua, 4, 0), down = luaL_optnumber(lua, 5, 0);
    cairo_matrix_t unmoved;
    cairo_get_matrix(cairo, &unmoved);
    cairo_translate(cairo, right, down);
    mz_text_show(text, cairo);
    cairo_set_matrix(cairo, &unmoved);
    return 0;
}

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
    void **guard = mz_lua_guard(lua, path_type.release);
    const cairo_path_t *path =
        mz_lua_fill(lua, guard, mz_text_outline(mz_context_of(lua), text, 8, 0));
    lua_newtable(lua);
    for (int at = 0, next; at < path->num_data; at = next) {
        next = at + path->data[at].header.length;
        bool idle = path->data[at].header.type == CAIRO_PATH_MOVE_TO &&
                    (next == path->num_data || path->data[next].header.type == CAIRO_PATH_MOVE_TO);
        if (!idle) {
            push_step(lua, &path->data[at]);
            mz_lua_append(lua);
        }
    }
    return 1;
}

MZ_LUA_MODULE(text)
{
    mz_lua_add_methods(lua, &text_type, (luaL_Reg[]){{"draw", draw}, {"outline", outline}, {0}});
    lua_newtable(lua);
    void **slot = mz_lua_new(lua, &fonts_type);
    *slot = mz_fonts_new();
    luaL_setfuncs(lua, (luaL_Reg[]){{"remedy", remedy}, {"fit", fit}, {0}}, 1);
    return 1;
}
