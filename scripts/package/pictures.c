/* Makes the picture library from its two packages, when mazefolio is built.
 *
 *     make-pictures LIGHT_FONT HEAVY_FONT ICON_FOLDER OUTPUT_FOLDER
 *
 * Each emoji that has both a glyph in the fonts and a colour icon becomes NAME.svg in the folders
 * outline, heavy and color, and a line of index.txt: name, emoji and category, between tabs. */
#include <ft2build.h>
#include <glib.h>
#include <hb.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include FT_FREETYPE_H
#include FT_OUTLINE_H

#define SVG_START "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"128\" height=\"128\" "

/* The variants of one picture that the font draws alike, and the flags that it spells out. */
static const char VARIANTS[] = "skin-tone|^flag-|^family-|facing-right|^(wo)?m[ae]n-|-(wo)?man$";

/* One weight of the font. HarfBuzz finds its glyphs, and FreeType reads them. */
typedef struct weight {
    hb_font_t *font;
    FT_Face face;
} weight;

typedef struct library {
    weight light, heavy;
    json_t *icons;
    const char *folder;
    GString *index;
} library;

static void require(gboolean done, const char *what, const char *subject)
{
    if (!done) {
        fprintf(stderr, "make-pictures: cannot %s %s\n", what, subject);
        exit(EXIT_FAILURE);
    }
}

static json_t *read_json(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    json_t *value = json_load_file(path, 0, NULL);
    require(value != NULL, "read", path);
    return value;
}

static void write_file(const char *folder, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    require(g_mkdir_with_parents(parent, 0777) == 0 &&
                g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL),
            "write", path);
}

static weight open_weight(FT_Library freetype, const char *path)
{
    weight opened;
    require(FT_New_Face(freetype, path, 0, &opened.face) == 0, "read", path);
    hb_blob_t *blob = hb_blob_create_from_file(path);
    hb_face_t *face = hb_face_create(blob, 0);
    opened.font = hb_font_create(face);
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    return opened;
}

/* From code points such as "1f43b-200d-2744". */
static char *emoji_of(const char *points)
{
    GString *emoji = g_string_new(NULL);
    g_auto(GStrv) numbers = g_strsplit(points, "-", -1);
    for (char **number = numbers; *number; number++)
        g_string_append_unichar(emoji, (gunichar)strtoul(*number, NULL, 16));
    return g_string_free(emoji, FALSE);
}

/* 0 unless the font draws the emoji as one glyph. */
static unsigned glyph_of(hb_font_t *font, const char *emoji)
{
    hb_buffer_t *buffer = hb_buffer_create();
    hb_buffer_add_utf8(buffer, emoji, -1, 0, -1);
    hb_buffer_guess_segment_properties(buffer);
    hb_shape(font, buffer, NULL, 0);
    unsigned count;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    unsigned glyph = count == 1 ? glyphs[0].codepoint : 0;
    hb_buffer_destroy(buffer);
    return glyph;
}

typedef struct tracing {
    GString *path;
    FT_Vector here;
} tracing;

/* Points are given from where the step begins, since small numbers make a far smaller package.
 * A font's y runs upwards. */
static int add_step(tracing *own, char command, const FT_Vector *points, int count)
{
    for (int index = 0; index < count; index++)
        g_string_append_printf(own->path, "%c%ld %ld", index == 0 ? command : ' ',
                               points[index].x - own->here.x, own->here.y - points[index].y);
    own->here = points[count - 1];
    return 0;
}

static int move_to(const FT_Vector *end, void *own)
{
    return add_step(own, 'm', end, 1);
}

static int line_to(const FT_Vector *end, void *own)
{
    return add_step(own, 'l', end, 1);
}

static int conic_to(const FT_Vector *control, const FT_Vector *end, void *own)
{
    return add_step(own, 'q', (FT_Vector[]){*control, *end}, 2);
}

static int cubic_to(const FT_Vector *one, const FT_Vector *two, const FT_Vector *end, void *own)
{
    return add_step(own, 'c', (FT_Vector[]){*one, *two, *end}, 3);
}

/* The glyph stands in the middle of a square as wide as its advance, so all are to one scale. */
static char *outline_of(FT_Face face, unsigned glyph, const char *name)
{
    static const FT_Outline_Funcs pen = {move_to, line_to, conic_to, cubic_to, 0, 0};
    g_autoptr(GString) path = g_string_new(NULL);
    require(FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) == 0 &&
                FT_Outline_Decompose(&face->glyph->outline, &pen, &(tracing){.path = path}) == 0,
            "read the glyph of", name);
    FT_BBox box;
    FT_Outline_Get_CBox(&face->glyph->outline, &box);
    long side = MAX(box.xMax - box.xMin, box.yMax - box.yMin);
    side = MAX(side, face->glyph->advance.x);
    return g_strdup_printf(SVG_START "viewBox=\"%ld %ld %ld %ld\"><path d=\"%s\"/></svg>\n",
                           (box.xMin + box.xMax - side) / 2, (-box.yMin - box.yMax - side) / 2,
                           side, side, path->str);
}

/* Frees the text. */
static void write_svg(const library *made, const char *style, const char *name, char *text)
{
    g_autofree char *file = g_strdup_printf("%s/%s.svg", style, name);
    write_file(made->folder, file, text);
    g_free(text);
}

static void add_picture(library *made, const char *name, const char *points, const char *category)
{
    g_autofree char *emoji = emoji_of(points);
    const char *body =
        json_string_value(json_object_get(json_object_get(made->icons, name), "body"));
    unsigned light = glyph_of(made->light.font, emoji), heavy = glyph_of(made->heavy.font, emoji);
    if (!body || !light || !heavy)
        return;
    write_svg(made, "outline", name, outline_of(made->light.face, light, name));
    write_svg(made, "heavy", name, outline_of(made->heavy.face, heavy, name));
    write_svg(made, "color", name,
              g_strconcat(SVG_START "viewBox=\"0 0 128 128\">", body, "</svg>\n", NULL));
    g_string_append_printf(made->index, "%s\t%s\t%s\n", name, emoji, category);
}

static void add_pictures(library *made, json_t *characters, json_t *categories)
{
    g_autoptr(GHashTable) points_of = g_hash_table_new(g_str_hash, g_str_equal);
    const char *points, *category;
    json_t *name, *names;
    json_object_foreach (characters, points, name) {
        const char *text = json_string_value(name);
        if (!strchr(points, '-') || !g_regex_match_simple(VARIANTS, text, 0, 0))
            g_hash_table_insert(points_of, (gpointer)text, (gpointer)points);
    }
    json_object_foreach (categories, category, names) {
        for (size_t index = 0; index < json_array_size(names); index++) {
            const char *text = json_string_value(json_array_get(names, index));
            points = g_hash_table_lookup(points_of, text);
            if (points)
                add_picture(made, text, points, category);
        }
    }
}

int main(int count, char **arguments)
{
    require(count == 5, "run without", "two fonts, a folder of icons and a folder to fill");
    FT_Library freetype;
    require(FT_Init_FreeType(&freetype) == 0, "start", "FreeType");
    const char *icon_folder = arguments[3];
    library made = {.light = open_weight(freetype, arguments[1]),
                    .heavy = open_weight(freetype, arguments[2]),
                    .folder = arguments[4],
                    .index = g_string_new(NULL)};
    json_auto_t *icons = read_json(icon_folder, "icons.json");
    json_auto_t *characters = read_json(icon_folder, "chars.json");
    json_auto_t *metadata = read_json(icon_folder, "metadata.json");
    made.icons = json_object_get(icons, "icons");

    add_pictures(&made, characters, json_object_get(metadata, "categories"));
    write_file(made.folder, "index.txt", made.index->str);

    g_string_free(made.index, TRUE);
    hb_font_destroy(made.light.font);
    hb_font_destroy(made.heavy.font);
    FT_Done_FreeType(freetype);
    return EXIT_SUCCESS;
}
