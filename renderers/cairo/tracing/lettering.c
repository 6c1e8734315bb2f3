#include "lettering.h"

#include "renderers/cairo/text.h"

static bool add_path(mz_context *context, const cairo_path_t *path, mz_outline *outline)
{
    bool good = true;
    for (int i = 0; good && i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *step = &path->data[i];
        if (step->header.type != CAIRO_PATH_LINE_TO)
            good = mz_outline_close(context, outline);
        if (good && step->header.type != CAIRO_PATH_CLOSE_PATH)
            good = mz_outline_add(context, outline, (mz_point){step[1].point.x, step[1].point.y});
    }
    return good && mz_outline_close(context, outline);
}

bool mz_lettering(mz_context *context, const char *words, const char *font, mz_outline *outline)
{
    /* Thick strokes hold more of a maze, and the gaps let a bridge be seen. */
    mz_text_style style = {.font = font,
                           .size = 400,
                           .weight = 900,
                           .letter_spacing = 0.05,
                           .line_height = 1,
                           .align = MZ_CENTER};
    mz_fonts *fonts = mz_fonts_new();
    mz_text *text = mz_text_new(context, fonts, words, &style);
    cairo_path_t *path = text ? mz_text_outline(context, text, 1, 0.05) : NULL;
    bool good = path && add_path(context, path, outline);
    cairo_path_destroy(path);
    mz_text_free(text);
    mz_fonts_free(fonts);
    return good;
}
