#include "fonts.h"

#include <errno.h>
#include <math.h>
#include <pango/pangofc-fontmap.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Widths are counted in an int, which a longer text could overflow. */
enum { LONGEST_TEXT = 30000 };

/* A book measures and sets the same short texts again and again, so their layouts are kept. */
enum { MOST_KEPT = 1024, LONGEST_KEPT = 300 };

/* The signs in our own wording, which Lato supplies to a font that lacks them. A font file has a
 * map of its own, where Lato goes by a name that the file cannot share. */
static const char SIGNS[] = "©–“”’·…\u00a0";
static const char SIGNS_FAMILY[] = "mazefolio signs";

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcConfig, FcConfigDestroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FcFontSet, FcFontSetDestroy)

struct mz_fonts {
    PangoFontMap *installed;
    GHashTable *by_name; /* a PangoContext for each font, which is that context's default */
    GHashTable *layouts; /* by text and style */
};

mz_fonts *mz_fonts_new(void)
{
    mz_fonts *fonts = g_new(mz_fonts, 1);
    fonts->installed = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    fonts->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    fonts->layouts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    return fonts;
}

void mz_fonts_free(mz_fonts *fonts)
{
    g_hash_table_unref(fonts->layouts);
    g_hash_table_unref(fonts->by_name);
    g_object_unref(fonts->installed);
    g_free(fonts);
}

static PangoContext *new_font(PangoFontMap *map, const char *family)
{
    PangoContext *font = pango_font_map_create_context(map);
    /* With hinting or rounding, text would differ in width between a PDF and a PNG. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(font, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(font, FALSE);
    /* The default is the locale's language, which would choose other glyphs on other machines. */
    pango_context_set_language(font, pango_language_from_string("en"));

    g_autoptr(PangoFontDescription) description = pango_font_description_new();
    pango_font_description_set_family(description, family);
    pango_font_description_set_absolute_size(description, MZ_LAYOUT_SIZE * PANGO_SCALE);
    pango_context_set_font_description(font, description);
    return font;
}

static bool names_file(const char *name)
{
    const char *dot = strrchr(name, '.');
    return strchr(name, '/') ||
           (dot && (!g_ascii_strcasecmp(dot, ".ttf") || !g_ascii_strcasecmp(dot, ".otf") ||
                    !g_ascii_strcasecmp(dot, ".ttc")));
}

/* Pango shapes only these; it would crash for want of a font if given another kind. */
static bool is_opentype(const char *path)
{
    char tag[4] = {0};
    FILE *file = fopen(path, "rb");
    if (file) {
        (void)!fread(tag, 1, sizeof tag, file);
        (void)fclose(file);
    }
    return !memcmp(tag, "\0\1\0\0", 4) || !memcmp(tag, "OTTO", 4) || !memcmp(tag, "ttcf", 4) ||
           !memcmp(tag, "true", 4);
}

/* The files of the installed faces that match a pattern, which this destroys. */
static FcFontSet *list_faces(FcPattern *pattern)
{
    FcObjectSet *properties = FcObjectSetBuild(FC_FILE, NULL);
    FcFontSet *found = FcFontList(NULL, pattern, properties);
    FcObjectSetDestroy(properties);
    FcPatternDestroy(pattern);
    return found;
}

static void add_signs_font(FcConfig *config)
{
    g_autoptr(FcFontSet) found =
        list_faces(FcNameParse((const FcChar8 *)"Lato:fullname=Lato Regular"));
    FcFontSet *faces = FcConfigGetFonts(config, FcSetApplication);
    int own_faces = faces->nfont;
    FcChar8 *path = NULL;
    if (found && found->nfont > 0 &&
        FcPatternGetString(found->fonts[0], FC_FILE, 0, &path) == FcResultMatch)
        FcConfigAppFontAddFile(config, path);
    for (int index = own_faces; index < faces->nfont; index++) {
        FcPatternDel(faces->fonts[index], FC_FAMILY);
        FcPatternAddString(faces->fonts[index], FC_FAMILY, (const FcChar8 *)SIGNS_FAMILY);
    }
}

/* A file gets a font map to itself, so an installed font of the same name cannot stand in. */
static PangoContext *load_file(mz_context *context, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0) {
        mz_fail(context, "cannot read the font %s: %s", path, strerror(errno));
        return NULL;
    }
    g_autoptr(FcConfig) config = FcConfigCreate();
    bool added = S_ISREG(status.st_mode) && is_opentype(path) &&
                 FcConfigAppFontAddFile(config, (const FcChar8 *)path);
    FcFontSet *faces = added ? FcConfigGetFonts(config, FcSetApplication) : NULL;
    FcChar8 *family = NULL;
    FcBool outline = FcFalse;
    if (!faces || faces->nfont == 0 ||
        FcPatternGetString(faces->fonts[0], FC_FAMILY, 0, &family) != FcResultMatch ||
        FcPatternGetBool(faces->fonts[0], FC_OUTLINE, 0, &outline) != FcResultMatch || !outline) {
        mz_fail(context, "%s is not a TrueType or OpenType font; give a .ttf or .otf file", path);
        return NULL;
    }
    add_signs_font(config);
    g_autoptr(PangoFontMap) map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
    return new_font(map, (const char *)family);
}

static bool is_installed(const char *family)
{
    g_autoptr(FcFontSet) found =
        list_faces(FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, NULL));
    return found && found->nfont > 0;
}

bool mz_font_is_known(const char *name)
{
    return names_file(name) || is_installed(name);
}

const char *mz_font_remedy(const char *family)
{
    static const char *const remedies[][2] = {
        {"Lato", "install the package fonts-lato"},
        {"Andika", "install the package fonts-sil-andika"},
        {"Cherry Bomb", "install the package fonts-cherrybomb"},
        {"League Spartan", "install the package fonts-league-spartan"},
        {"Noto Sans CJK", "install the package fonts-noto-cjk"},
        {"Noto Serif CJK", "install the package fonts-noto-cjk"},
        {"Noto S", "install the package fonts-noto-core"},
        {"DejaVu", "install the package fonts-dejavu"},
        {"Liberation", "install the package fonts-liberation"},
    };
    for (size_t index = 0; index < G_N_ELEMENTS(remedies); index++) {
        if (!g_ascii_strncasecmp(family, remedies[index][0], strlen(remedies[index][0])))
            return remedies[index][1];
    }
    return "give a family that `fc-list : family` shows, or the path of a .ttf or .otf file";
}

const char *mz_fonts_family(mz_fonts *fonts, int index)
{
    g_autofree PangoFontFamily **families = NULL;
    int count;
    pango_font_map_list_families(fonts->installed, &families, &count);
    return index < count ? pango_font_family_get_name(families[index]) : NULL;
}

/* Our own fonts take the characters that they lack from others. */
static bool falls_back(const char *name)
{
    return !names_file(name) &&
           (!g_ascii_strcasecmp(name, "Andika") || !g_ascii_strcasecmp(name, "Lato") ||
            !g_ascii_strcasecmp(name, "Cherry Bomb") ||
            !g_ascii_strcasecmp(name, "League Spartan") || !g_ascii_strncasecmp(name, "Lato ", 5));
}

static PangoContext *load_family(mz_context *context, mz_fonts *fonts, const char *family)
{
    /* Pango would use another font without a word. */
    if (!is_installed(family)) {
        mz_fail(context, "the font \"%s\" is not installed; %s", family, mz_font_remedy(family));
        return NULL;
    }
    const char *others = falls_back(family) ? ",Noto Sans,Noto Sans Arabic,Noto Sans Hebrew" : "";
    g_autofree char *list = g_strconcat(family, others, NULL);
    return new_font(fonts->installed, list);
}

/* The first character that has no glyph, or 0. */
static gunichar missing_character(PangoLayout *layout)
{
    for (GSList *lines = pango_layout_get_lines_readonly(layout); lines; lines = lines->next) {
        for (GSList *runs = ((PangoLayoutLine *)lines->data)->runs; runs; runs = runs->next) {
            const PangoGlyphItem *run = runs->data;
            for (int i = 0; i < run->glyphs->num_glyphs; i++) {
                if (run->glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG)
                    return g_utf8_get_char(pango_layout_get_text(layout) + run->item->offset +
                                           run->glyphs->log_clusters[i]);
            }
        }
    }
    return 0;
}

/* Sets the signs that the font lacks in Lato. Returns a character that is still missing, or 0. */
static gunichar borrow_signs(PangoLayout *layout, const char *family)
{
    const char *text = pango_layout_get_text(layout);
    gunichar missing = missing_character(layout);
    for (gunichar last = 0; missing && missing != last && g_utf8_strchr(SIGNS, -1, missing);) {
        g_autoptr(PangoAttrList) attributes =
            pango_attr_list_copy(pango_layout_get_attributes(layout));
        for (const char *at = text; (at = g_utf8_strchr(at, -1, missing));) {
            PangoAttribute *borrowed = pango_attr_family_new(family);
            borrowed->start_index = (guint)(at - text);
            at = g_utf8_next_char(at);
            borrowed->end_index = (guint)(at - text);
            pango_attr_list_insert(attributes, borrowed);
        }
        pango_layout_set_attributes(layout, attributes);
        last = missing;
        missing = missing_character(layout);
    }
    return missing;
}

static void refuse_character(mz_context *context, const char *name, gunichar missing)
{
    char letter[8] = "?";
    if (g_unichar_isprint(missing))
        letter[g_unichar_to_utf8(missing, letter)] = '\0';
    GUnicodeScript script = g_unichar_get_script(missing);
    const char *remedy = "choose a font that has it";
    if (script == G_UNICODE_SCRIPT_HAN || script == G_UNICODE_SCRIPT_HANGUL ||
        script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA)
        remedy = "the package fonts-noto-cjk has fonts with it";
    else if (g_unichar_type(missing) == G_UNICODE_OTHER_SYMBOL)
        remedy = "the package fonts-symbola has most signs and emoji";
    else if (g_unichar_isalpha(missing) && falls_back(name))
        remedy = "the package fonts-noto-core has most scripts";
    mz_fail(context, "the font \"%s\" has no \"%s\" (U+%04X)%s; %s", name, letter, missing,
            falls_back(name) ? ", nor has any installed font" : "", remedy);
}

static int spacing_of(const mz_text_style *style)
{
    return (int)lround(style->letter_spacing * MZ_LAYOUT_SIZE * PANGO_SCALE);
}

static PangoLayout *new_layout(mz_context *context, PangoContext *font, const char *name,
                               const char *text, const mz_text_style *style)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    if (style->weight)
        pango_attr_list_insert(attributes, pango_attr_weight_new(style->weight));
    if (style->italic)
        pango_attr_list_insert(attributes, pango_attr_style_new(PANGO_STYLE_ITALIC));
    pango_attr_list_insert(attributes, pango_attr_fallback_new(falls_back(name)));
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    if (spacing_of(style) != 0)
        pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(spacing_of(style)));

    PangoLayout *layout = pango_layout_new(font);
    pango_layout_set_auto_dir(layout, style->order == MZ_AS_WRITTEN);
    pango_layout_set_justify(layout, style->align == MZ_JUSTIFY);
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_text(layout, text, -1);

    gunichar missing = borrow_signs(layout, names_file(name) ? SIGNS_FAMILY : "Lato");
    if (missing) {
        refuse_character(context, name, missing);
        g_clear_object(&layout);
    }
    return layout;
}

PangoLayout *mz_fonts_layout(mz_context *context, mz_fonts *fonts, const char *text,
                             const mz_text_style *style)
{
    if (g_utf8_strlen(text, -1) > LONGEST_TEXT) {
        mz_fail(context, "the text is longer than the limit of 30,000 characters for one box");
        return NULL;
    }
    const char *name = style->font ? style->font : "Lato";
    PangoContext *font = g_hash_table_lookup(fonts->by_name, name);
    if (!font) {
        font = names_file(name) ? load_file(context, name) : load_family(context, fonts, name);
        if (!font)
            return NULL;
        g_hash_table_insert(fonts->by_name, g_strdup(name), font);
    }
    pango_context_set_base_dir(font, style->order == MZ_RIGHT_TO_LEFT ? PANGO_DIRECTION_RTL
                                                                      : PANGO_DIRECTION_LTR);

    /* All text is shaped at one size, so that is no part of the key. */
    g_autofree char *key =
        g_strdup_printf("%p %d %d %d %d %d %s", (void *)font, style->weight, style->italic,
                        spacing_of(style), style->order, style->align == MZ_JUSTIFY, text);
    PangoLayout *layout = g_hash_table_lookup(fonts->layouts, key);
    if (layout)
        return g_object_ref(layout);
    layout = new_layout(context, font, name, text, style);
    if (layout && strlen(text) <= LONGEST_KEPT) {
        if (g_hash_table_size(fonts->layouts) == MOST_KEPT)
            g_hash_table_remove_all(fonts->layouts);
        g_hash_table_insert(fonts->layouts, g_steal_pointer(&key), g_object_ref(layout));
    }
    return layout;
}
