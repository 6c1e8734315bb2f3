#include "strokes.h"

#include "core/base/print.h"

#include <math.h>
#include <stdio.h>

enum { SHORTEST_PATH = 40, LONGEST_HEAD = 512, LONGEST_POINT = 28 };

/* Points are rounded to this many points, or to this share of the line's width if that is finer. */
static const double COARSEST_STEP = 0.05, SHARE_OF_WIDTH = 1.0 / 16;

/* Each Lua module has its own copy of this file, so a static key would differ between them. */
static const cairo_user_data_key_t *key_of(cairo_t *cairo)
{
    return (const void *)cairo;
}

void mz_strokes_attach(cairo_t *cairo, mz_strokes *strokes)
{
    cairo_set_user_data(cairo, key_of(cairo), strokes, NULL);
    if (strokes)
        strokes->page_start = strokes->length;
}

void mz_strokes_need_pixels(cairo_t *cairo)
{
    mz_strokes *strokes = cairo_get_user_data(cairo, key_of(cairo));
    if (strokes && strokes->length > strokes->page_start)
        strokes->spoiled = true;
}

static char *write_number(char *out, double value)
{
    if (value < 0)
        *out++ = '-';
    out = mz_print_decimal(out, (unsigned)fmin(fabs(value) + 0.5, 2e9), 0);
    *out++ = ' ';
    return out;
}

static char *write_path(char *out, const cairo_path_t *path, double per_unit)
{
    for (int at = 0; at < path->num_data; at += path->data[at].header.length) {
        const cairo_path_data_t *step = &path->data[at];
        if (step->header.type == CAIRO_PATH_MOVE_TO && at + 2 == path->num_data)
            break;
        for (int i = 1; i < step->header.length; i++)
            out = write_number(write_number(out, step[i].point.x * per_unit),
                               step[i].point.y * per_unit);
        *out++ = "mlch"[step->header.type];
        *out++ = '\n';
    }
    return out;
}

/* False, with nothing done, if the path is better left to Cairo. */
static bool write_stroke(mz_strokes *strokes, cairo_t *cairo, const cairo_path_t *path)
{
    mz_context context = {0};
    size_t most = strokes->length + LONGEST_HEAD + (size_t)path->num_data * LONGEST_POINT;
    double width = cairo_get_line_width(cairo);
    cairo_matrix_t m;
    cairo_get_matrix(cairo, &m);
    double scale = hypot(m.xx, m.yx), step = fmin(COARSEST_STEP / scale, width * SHARE_OF_WIDTH);
    if (path->num_data < SHORTEST_PATH || step * scale < 0.004 ||
        !mz_reserve(&context, &strokes->text, &strokes->capacity, most, 1))
        return false;
    char *out = strokes->text + strokes->length;
    out += mz_print(out, LONGEST_HEAD, "\nq %.9f %.9f %.9f %.9f %.4f %.4f cm %.4f w %d j %.2f M\n",
                    m.xx * step, m.yx * step, m.xy * step, m.yy * step, m.x0, m.y0, width / step,
                    (int)cairo_get_line_join(cairo), cairo_get_miter_limit(cairo));
    out = write_path(out, path, 1 / step);
    out += snprintf(out, sizeof "S Q", "S Q") + 1;
    strokes->length = (size_t)(out - strokes->text);
    return true;
}

/* The stand-in sets the colour and caps. It spans all that can be seen, because Cairo
 * leaves out a clip that a stroke does not reach. */
static void stroke_stand_in(cairo_t *cairo, size_t offset)
{
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_set_miter_limit(cairo, MZ_STAND_IN + (double)offset);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_identity_matrix(cairo);
    double left, top, right, bottom;
    cairo_clip_extents(cairo, &left, &top, &right, &bottom);
    cairo_move_to(cairo, left - 10, top - 10);
    cairo_line_to(cairo, right + 10, bottom + 10);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

void mz_stroke(cairo_t *cairo)
{
    mz_strokes *strokes = cairo_get_user_data(cairo, key_of(cairo));
    if (strokes && cairo_get_dash_count(cairo) == 0 &&
        cairo_get_group_target(cairo) == cairo_get_target(cairo)) {
        cairo_path_t *path = cairo_copy_path(cairo);
        size_t offset = strokes->length;
        bool written = write_stroke(strokes, cairo, path);
        cairo_path_destroy(path);
        if (written) {
            stroke_stand_in(cairo, offset);
            return;
        }
    }
    cairo_stroke(cairo);
}
