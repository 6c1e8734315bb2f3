#include "svg.h"

#include "core/base/print.h"
#include "renderers/figure/order.h"

#include <stdlib.h>
#include <string.h>

/* libxml2 refuses an attribute over 10 MB, and renderers are slow on far shorter ones. */
enum { VERBS_IN_BATCH = 2000, MOST_VERBS = 50000 };

/* The longest verb is a curve, with six numbers. */
enum { BUFFER_SIZE = 16384, LONGEST_VERB = 8 * MZ_NUMBER_SIZE };

/* In thousandths. Steps are differences of rounded positions, so errors do not add up. */
typedef struct svg_point {
    long x, y;
} svg_point;

typedef struct path_writer {
    mz_context *context;
    FILE *stream;
    mz_point origin;
    double scale;
    const mz_layer *layer;
    size_t verbs; /* in the element that is open */
    svg_point here, start;
} path_writer;

/* The functions that print into a buffer return where the text now ends. */

/* SVG needs no 0 before the point. */
static inline char *print_size(char *text, uint64_t thousandths)
{
    if (thousandths == 0 || thousandths >= 1000)
        return mz_print_decimal(text, thousandths, 3);
    return mz_print_fraction(text, thousandths, 3);
}

/* The first number after a letter. */
static inline char *print_first(char *text, long thousandths)
{
    *text = '-';
    return print_size(text + (thousandths < 0), (uint64_t)labs(thousandths));
}

/* Any later one, which its sign or a space sets apart. */
static inline char *print_next(char *text, long thousandths)
{
    *text = thousandths < 0 ? '-' : ' ';
    return print_size(text + 1, (uint64_t)labs(thousandths));
}

static svg_point locate(const path_writer *out, mz_point point)
{
    mz_point at = mz_times(mz_plus(out->origin, mz_times(point, out->scale)), 1000);
    return (svg_point){lrint(at.x), lrint(at.y)};
}

static char *print_step(const path_writer *out, char *text, svg_point to)
{
    return print_next(print_next(text, to.x - out->here.x), to.y - out->here.y);
}

static inline char *print_command(const path_writer *out, char *text, char letter, svg_point to)
{
    *text = letter;
    return print_next(print_first(text + 1, to.x - out->here.x), to.y - out->here.y);
}

static inline char *print_line(const path_writer *out, char *text, svg_point to)
{
    long across = to.x - out->here.x, down = to.y - out->here.y;
    if ((across != 0) & (down != 0))
        return print_command(out, text, 'l', to);
    *text = down == 0 ? 'h' : 'v';
    return print_first(text + 1, across + down);
}

static char *print_arc(const path_writer *out, char *text, const mz_point *points, svg_point to)
{
    long radius = lrint(mz_distance(points[0], points[1]) * out->scale * 1000);
    bool clockwise = mz_cross(mz_minus(points[-1], points[0]), mz_minus(points[1], points[0])) > 0;
    *text = 'a';
    text = print_next(print_first(text + 1, radius), radius);
    return print_step(out, stpcpy(text, clockwise ? " 0 0 1" : " 0 0 0"), to);
}

/* `points` are the verb's own, and follow the point that it starts from. */
static inline char *print_verb(path_writer *out, char *text, mz_verb verb, const mz_point *points)
{
    size_t count = mz_verb_points(verb);
    svg_point to = count ? locate(out, points[count - 1]) : out->start;
    if (verb == MZ_MOVE) {
        text = print_command(out, text, 'm', to);
        out->start = to;
    } else if (verb == MZ_LINE) {
        text = print_line(out, text, to);
    } else if (verb == MZ_ARC) {
        text = print_arc(out, text, points, to);
    } else if (verb == MZ_CURVE) {
        text = print_command(out, text, 'c', locate(out, points[0]));
        text = print_step(out, print_step(out, text, locate(out, points[1])), to);
    } else {
        *text++ = 'z';
    }
    out->here = to;
    return text;
}

static void open_element(path_writer *out)
{
    const char *const tips[] = {"round\" stroke-linejoin=\"round", "square",
                                "butt\" stroke-linejoin=\"round"};
    mz_pen pen = out->layer->pen;
    if (pen.filled)
        (void)fprintf(out->stream, "<path fill=\"#%06x\"", pen.color);
    else
        (void)fputs("<path fill=\"none\"", out->stream);
    if (pen.weight > 0) {
        char width[MZ_NUMBER_SIZE];
        *print_first(width, lrint(fmax(1, pen.weight * out->scale * 1000))) = '\0';
        (void)fprintf(out->stream, " stroke=\"#%06x\" stroke-linecap=\"%s\" stroke-width=\"%s\"",
                      pen.color, tips[pen.tip], width);
    }
    (void)fputs(" d=\"", out->stream);
    out->here = (svg_point){0, 0};
    out->verbs = 0;
}

static void close_element(const path_writer *out)
{
    (void)fputs("\"/>\n", out->stream);
}

/* Empties the buffer, and returns its start. */
static char *flush(const path_writer *out, char *buffer, const char *end)
{
    (void)fwrite(buffer, 1, (size_t)(end - buffer), out->stream);
    return buffer;
}

/* Adds whole pieces to the layer in hand. */
static bool put_pieces(void *writer, const mz_path *path)
{
    path_writer *out = writer;
    char buffer[BUFFER_SIZE], *text = buffer;
    const mz_point *points = path->points, *start = points;
    bool cut = false; /* one stroke was too long for an element, and goes on in the next */
    for (size_t index = 0; index < path->verb_count; index++, out->verbs++) {
        mz_verb verb = path->verbs[index];
        if (verb == MZ_MOVE) {
            start = points;
            cut = false;
        }
        if (out->verbs > VERBS_IN_BATCH && (verb == MZ_MOVE || out->verbs > MOST_VERBS) &&
            !path->holed) {
            if (mz_interrupted(out->context))
                return false;
            text = flush(out, buffer, text);
            close_element(out);
            open_element(out);
            cut = verb != MZ_MOVE;
            if (cut)
                text = print_verb(out, text, MZ_MOVE, points - 1);
        }
        bool returns = verb == MZ_CLOSE && cut;
        text = print_verb(out, text, returns ? MZ_LINE : verb, returns ? start : points);
        points += mz_verb_points(verb);
        if (text > buffer + BUFFER_SIZE - LONGEST_VERB)
            text = flush(out, buffer, text);
    }
    flush(out, buffer, text);
    return true;
}

bool mz_write_svg_paths(mz_context *context, FILE *stream, const mz_figure *figure, mz_part part,
                        mz_point origin, double scale)
{
    path_writer out = {context, stream, origin, .scale = scale};
    for (out.layer = figure->first; out.layer; out.layer = out.layer->next) {
        const mz_path *path = &out.layer->path;
        if (out.layer->part != part || path->verb_count == 0)
            continue;
        open_element(&out);
        if (!(path->any_order ? mz_order_pieces(context, path, put_pieces, &out)
                              : put_pieces(&out, path)))
            return false;
        close_element(&out);
    }
    return true;
}
