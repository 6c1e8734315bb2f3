#include "svg.h"

#include "core/base/print.h"

#include <stdlib.h>

/* libxml2 refuses an attribute over 10 MB, and renderers are slow on far shorter ones. */
enum { VERBS_IN_BATCH = 2000, MOST_VERBS = 50000 };

/* In thousandths. Steps are differences of rounded positions, so errors do not add up. */
typedef struct svg_point {
    long x, y;
} svg_point;

typedef struct path_writer {
    FILE *stream;
    mz_point origin;
    double scale;
    svg_point here, start;
    bool after_number;
} path_writer;

static void put_letter(path_writer *out, char letter)
{
    putc_unlocked(letter, out->stream);
    out->after_number = false;
}

static void put_number(path_writer *out, long thousandths)
{
    char text[MZ_NUMBER_SIZE], *end = mz_print_decimal(text, (uint64_t)labs(thousandths), 3);
    if (thousandths < 0 || out->after_number)
        putc_unlocked(thousandths < 0 ? '-' : ' ', out->stream);
    /* SVG needs no 0 before the point. */
    for (char *at = text + (thousandths != 0 && text[0] == '0'); at < end; at++)
        putc_unlocked(*at, out->stream);
    out->after_number = true;
}

static svg_point locate(const path_writer *out, mz_point point)
{
    mz_point at = mz_times(mz_plus(out->origin, mz_times(point, out->scale)), 1000);
    return (svg_point){lrint(at.x), lrint(at.y)};
}

static void put_step(path_writer *out, svg_point to)
{
    put_number(out, to.x - out->here.x);
    put_number(out, to.y - out->here.y);
}

/* `points` are the verb's own, and follow the point that it starts from. */
static void put_verb(path_writer *out, mz_verb verb, const mz_point *points)
{
    size_t count = mz_verb_points(verb);
    svg_point to = count ? locate(out, points[count - 1]) : out->start;
    if (verb == MZ_MOVE) {
        put_letter(out, 'm');
        put_step(out, to);
        out->start = to;
    } else if (verb == MZ_LINE) {
        bool level = to.y == out->here.y, upright = !level && to.x == out->here.x;
        put_letter(out, level ? 'h' : upright ? 'v' : 'l');
        if (!upright)
            put_number(out, to.x - out->here.x);
        if (!level)
            put_number(out, to.y - out->here.y);
    } else if (verb == MZ_ARC) {
        long radius = lrint(mz_distance(points[0], points[1]) * out->scale * 1000);
        bool clockwise =
            mz_cross(mz_minus(points[-1], points[0]), mz_minus(points[1], points[0])) > 0;
        put_letter(out, 'a');
        put_number(out, radius);
        put_number(out, radius);
        (void)fputs(clockwise ? " 0 0 1" : " 0 0 0", out->stream);
        put_step(out, to);
    } else if (verb == MZ_CURVE) {
        put_letter(out, 'c');
        put_step(out, locate(out, points[0]));
        put_step(out, locate(out, points[1]));
        put_step(out, to);
    } else {
        put_letter(out, 'z');
    }
    out->here = to;
}

static void open_path(path_writer *out, mz_pen pen)
{
    const char *const tips[] = {"round\" stroke-linejoin=\"round", "square",
                                "butt\" stroke-linejoin=\"round"};
    if (pen.filled)
        (void)fprintf(out->stream, "<path fill=\"#%06x\"", pen.color);
    else
        (void)fputs("<path fill=\"none\"", out->stream);
    if (pen.weight > 0) {
        (void)fprintf(out->stream, " stroke=\"#%06x\" stroke-linecap=\"%s\" stroke-width=\"",
                      pen.color, tips[pen.tip]);
        out->after_number = false;
        put_number(out, lrint(fmax(1, pen.weight * out->scale * 1000)));
        put_letter(out, '"');
    }
    (void)fputs(" d=\"", out->stream);
    out->here = (svg_point){0, 0};
}

static bool put_layer(mz_context *context, path_writer *out, const mz_layer *layer)
{
    const mz_path *path = &layer->path;
    const mz_point *points = path->points;
    mz_point start = points[0];
    bool cut = false; /* one stroke was too long for a path, and goes on in the next */
    open_path(out, layer->pen);
    for (size_t index = 0, batch = 0; index < path->verb_count; index++) {
        mz_verb verb = path->verbs[index];
        if (!path->holed && index - batch > (verb == MZ_MOVE ? VERBS_IN_BATCH : MOST_VERBS)) {
            if (mz_interrupted(context))
                return false;
            (void)fputs("\"/>\n", out->stream);
            open_path(out, layer->pen);
            batch = index;
            cut = verb != MZ_MOVE;
            if (cut)
                put_verb(out, MZ_MOVE, points - 1);
        }
        if (verb == MZ_MOVE) {
            start = points[0];
            cut = false;
        }
        if (verb == MZ_CLOSE && cut)
            put_verb(out, MZ_LINE, &start);
        else
            put_verb(out, verb, points);
        points += mz_verb_points(verb);
    }
    (void)fputs("\"/>\n", out->stream);
    return true;
}

bool mz_write_svg_paths(mz_context *context, FILE *stream, const mz_figure *figure, mz_part part,
                        mz_point origin, double scale)
{
    path_writer out = {.stream = stream, .origin = origin, .scale = scale};
    for (const mz_layer *layer = figure->first; layer; layer = layer->next) {
        if (layer->part == part && layer->path.verb_count && !put_layer(context, &out, layer))
            return false;
    }
    return true;
}
