#include "fonts.h"

#include <errno.h>
#include <math.h>
#include <pango/pangofc-fontmap.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Widths are counted in an int, which a longer text could overflow. */
enum { LONGEST_TEXT = 30000 };

/* The signs in our own wording, which Lato supplies to a font that lacks them. A font file has a
 * map of its own, where Lato goes by a name that the file cannot share. */
static const char SIGNS[] = "©–“”’·…\u00a0";
static const char SIGNS_FAMILY[] = "mazefolio signs";

typedef struct font {
    PangoContext *pango;
    PangoFontDescription *description;
    bool falls_back;
} font;

struct mz_fonts {
    PangoFontMap *installed;
    GHashTable *by_name;
};

static void free_font(void *pointer)
{
    font *entry = pointer;
    g_object_unref(entry->pango);
    pango_font_description_free(entry->description);
    g_free(entry);
}

mz_fonts *mz_fonts_new(mz_context *context)
{
    mz_fonts *fonts = mz_allocate(context, 1, sizeof *fonts);
    if (fonts) {
        fonts->installed = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
        fonts->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_font);
    }
    return fonts;
}

void mz_fonts_free(mz_fonts *fonts)
{
    if (fonts) {
        g_hash_table_unref(fonts->by_name);
        g_object_unref(fonts->installed);
        free(fonts);
    }
}

static font *new_font(PangoFontMap *map, const char *family)
{
    font *entry = g_new0(font, 1);
    entry->pango = pango_font_map_create_context(map);
    /* With hinting or rounding, text would differ in width between a PDF and a PNG. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(entry->pango, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(entry->pango, FALSE);
    /* The default is the locale's language, which would choose other glyphs on other machines. */
    pango_context_set_language(entry->pango, pango_language_from_string("en"));

    entry->description = pango_font_description_new();
    pango_font_description_set_family(entry->description, family);
    pango_font_description_set_absolute_size(entry->description, MZ_LAYOUT_SIZE * PANGO_SCALE);
    return entry;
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

static void add_signs_font(FcConfig *config)
{
    FcPattern *wanted = FcNameParse((const FcChar8 *)"Lato:fullname=Lato Regular");
    FcObjectSet *properties = FcObjectSetBuild(FC_FILE, NULL);
    FcFontSet *found = FcFontList(NULL, wanted, properties);
    FcFontSet *faces = FcConfigGetFonts(config, FcSetApplication);
    int own_faces = faces->nfont;
    FcChar8 *path = NULL;
    if (found && found->nfont > 0 &&
        FcPatternGetString(found->fonts[0], FC_FILE, 0, &path) == FcResultMatch) {
        FcConfigAppFontAddFile(config, path);
    }
    for (int index = own_faces; index < faces->nfont; index++) {
        FcPatternDel(faces->fonts[index], FC_FAMILY);
        FcPatternAddString(faces->fonts[index], FC_FAMILY, (const FcChar8 *)SIGNS_FAMILY);
    }
    FcFontSetDestroy(found);
    FcObjectSetDestroy(properties);
    FcPatternDestroy(wanted);
}

/* A file gets a font map to itself, so an installed font of the same name cannot stand in. */
static font *load_file(mz_context *context, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0) {
        mz_fail(context, "cannot read the font %s: %s", path, strerror(errno));
        return NULL;
    }
    FcConfig *config = FcConfigCreate();
    FcFontSet *faces = S_ISREG(status.st_mode) && is_opentype(path) &&
                               FcConfigAppFontAddFile(config, (const FcChar8 *)path)
                           ? FcConfigGetFonts(config, FcSetApplication)
                           : NULL;
    FcChar8 *family = NULL;
    FcBool outline = FcFalse;
    font *entry = NULL;
    if (faces && faces->nfont > 0 &&
        FcPatternGetString(faces->fonts[0], FC_FAMILY, 0, &family) == FcResultMatch &&
        FcPatternGetBool(faces->fonts[0], FC_OUTLINE, 0, &outline) == FcResultMatch && outline) {
        add_signs_font(config);
        PangoFontMap *map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
        pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
        entry = new_font(map, (const char *)family);
        g_object_unref(map);
    } else {
        mz_fail(context, "%s is not a TrueType or OpenType font; give a .ttf or .otf file", path);
    }
    FcConfigDestroy(config);
    return entry;
}

static bool is_installed(const char *family)
{
    FcPattern *pattern = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, NULL);
    FcObjectSet *properties = FcObjectSetBuild(FC_FAMILY, NULL);
    FcFontSet *matches = FcFontList(NULL, pattern, properties);
    bool found = matches && matches->nfont > 0;
    FcFontSetDestroy(matches);
    FcObjectSetDestroy(properties);
    FcPatternDestroy(pattern);
    return found;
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
    PangoFontFamily **families;
    int count;
    pango_font_map_list_families(fonts->installed, &families, &count);
    const char *name = index < count ? pango_font_family_get_name(families[index]) : NULL;
    g_free(families);
    return name;
}

static font *load_family(mz_context *context, mz_fonts *fonts, const char *family)
{
    /* Pango would use another font without a word. */
    if (!is_installed(family)) {
        mz_fail(context, "the font \"%s\" is not installed; %s", family, mz_font_remedy(family));
        return NULL;
    }
    bool ours = !g_ascii_strcasecmp(family, "Andika") || !g_ascii_strcasecmp(family, "Lato") ||
                !g_ascii_strncasecmp(family, "Lato ", 5);
    char *list =
        g_strconcat(family, ours ? ",Noto Sans,Noto Sans Arabic,Noto Sans Hebrew" : "", NULL);
    font *entry = new_font(fonts->installed, list);
    entry->falls_back = ours;
    g_free(list);
    return entry;
}

static font *find_font(mz_context *context, mz_fonts *fonts, const char *name)
{
    font *entry = g_hash_table_lookup(fonts->by_name, name);
    if (!entry) {
        entry = names_file(name) ? load_file(context, name) : load_family(context, fonts, name);
        if (entry)
            g_hash_table_insert(fonts->by_name, g_strdup(name), entry);
    }
    return entry;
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
        PangoAttrList *attributes = pango_attr_list_copy(pango_layout_get_attributes(layout));
        for (const char *at = text; (at = g_utf8_strchr(at, -1, missing));) {
            PangoAttribute *borrowed = pango_attr_family_new(family);
            borrowed->start_index = (guint)(at - text);
            at = g_utf8_next_char(at);
            borrowed->end_index = (guint)(at - text);
            pango_attr_list_insert(attributes, borrowed);
        }
        pango_layout_set_attributes(layout, attributes);
        pango_attr_list_unref(attributes);
        last = missing;
        missing = missing_character(layout);
    }
    return missing;
}

static void refuse_character(mz_context *context, const char *name, const font *entry,
                             gunichar missing)
{
    char letter[8] = "?";
    if (g_unichar_isprint(missing))
        letter[g_unichar_to_utf8(missing, letter)] = '\0';
    GUnicodeScript script = g_unichar_get_script(missing);
    const char *remedy = "choose a font that has it";
    if (script == G_UNICODE_SCRIPT_HAN || script == G_UNICODE_SCRIPT_HANGUL ||
        script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA) {
        remedy = "the package fonts-noto-cjk has fonts with it";
    } else if (g_unichar_type(missing) == G_UNICODE_OTHER_SYMBOL) {
        remedy = "the package fonts-symbola has most signs and emoji";
    } else if (g_unichar_isalpha(missing) && entry->falls_back) {
        remedy = "the package fonts-noto-core has most scripts";
    }
    mz_fail(context, "the font \"%s\" has no \"%s\" (U+%04X)%s; %s", name, letter, missing,
            entry->falls_back ? ", nor has any installed font" : "", remedy);
}

PangoLayout *mz_fonts_layout(mz_context *context, mz_fonts *fonts, const char *text,
                             const mz_text_style *style)
{
    if (g_utf8_strlen(text, -1) > LONGEST_TEXT) {
        mz_fail(context, "the text is longer than the limit of 30,000 characters for one box");
        return NULL;
    }
    const char *name = style->font ? style->font : "Lato";
    font *entry = find_font(context, fonts, name);
    if (!entry)
        return NULL;
    pango_context_set_base_dir(
        entry->pango, style->order == MZ_RIGHT_TO_LEFT ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR);
    pango_font_description_set_weight(entry->description,
                                      style->weight ? style->weight : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_style(entry->description,
                                     style->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_fallback_new(entry->falls_back));
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    int spacing = (int)lround(style->letter_spacing * MZ_LAYOUT_SIZE * PANGO_SCALE);
    if (spacing != 0)
        pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(spacing));

    PangoLayout *layout = pango_layout_new(entry->pango);
    pango_layout_set_font_description(layout, entry->description);
    pango_layout_set_auto_dir(layout, style->order == MZ_AS_WRITTEN);
    pango_layout_set_justify(layout, style->align == MZ_JUSTIFY);
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    pango_layout_set_text(layout, text, -1);

    gunichar missing = borrow_signs(layout, names_file(name) ? SIGNS_FAMILY : "Lato");
    if (missing) {
        refuse_character(context, name, entry, missing);
        g_object_unref(layout);
        return NULL;
    }
    return layout;
}
