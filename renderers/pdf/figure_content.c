#include "figure_content.h"

#include "core/base/list.h"
#include "core/base/print.h"
#include "spaces.h"

#include <stdlib.h>

/* A viewer's work on a stroke grows faster than its length, so long paths go in batches. */
enum { VERBS_IN_BATCH = 800 };

enum { LONGEST_OPERATION = 80 };

/* In points: what a line and a filled shape may be moved by when they are rounded. */
static const double LINE_UNIT = 0.05, FILL_UNIT = 1.0 / 256, FINEST_UNIT = 0.001;
static const double SHARE_OF_WIDTH = 1.0 / 16;

/* A cubic follows an arc of this angle to 24 parts in a million of its radius. */
static const double WIDEST_ARC = MZ_PI / 3;

/* A tint this faint is taken to mean the paper. */
static const double PAPER_TINT = 0.02;

/* To nine places, which a matrix needs when it scales whole numbers in the millions. */
static void write_numbers(mz_context *context, mz_buffer *content, const double *numbers, int count,
                          const char *word)
{
    for (int index = 0; index < count; index++) {
        char text[MZ_NUMBER_SIZE];
        uint64_t units = (uint64_t)llround(fmin(fabs(numbers[index]), 1e9) * 1e9);
        text[0] = '-';
        char *end = mz_print_decimal(text + (numbers[index] < 0 && units > 0), units, 9);
        *end++ = ' ';
        mz_append(context, content, text, (size_t)(end - text));
    }
    mz_append(context, content, word, strlen(word));
}

void mz_pdf_write_color(mz_context *context, mz_buffer *content, mz_pdf_inking inking,
                        const double rgb[3], bool stroke)
{
    if (!inking.gray) {
        write_numbers(context, content, rgb, 3, stroke ? "RG\n" : "rg\n");
        return;
    }
    double tint = 1 - mz_pdf_gray(rgb[0], rgb[1], rgb[2]);
    tint = tint < PAPER_TINT ? 0 : fmin(1, fmax(tint, inking.lightest));
    double level = round((1 - tint) * 1000) / 1000;
    write_numbers(context, content, &level, 1, stroke ? "G\n" : "g\n");
}

/* A line or a curve, in whole numbers: where it begins, any two handles, and where it ends. */
typedef struct step {
    mz_point points[4];
    size_t count;
    mz_box hull; /* on the page, the most that it may reach */
} step;

/* What writing one layer keeps track of. */
typedef struct writer {
    mz_context *context;
    mz_buffer *content, *abridged;
    double per_unit; /* whole numbers to the grid's unit */
    mz_pdf_matrix matrix;
    mz_point here, start; /* of the piece, in the grid's units */
    /* On the page: how far a flat pen reaches to each side. A round one adds the same to every
     * step, and so has 0. */
    double flat_reach;
    mz_box reach;         /* on the page, all that the steps so far are sure to reach */
    MZ_LIST(step) curves; /* those that may have reached beyond it */
    step outermost[4];    /* those that reach its left, top, right and bottom */
} writer;

/* A power of two, as small as is fine enough. Walls on squares then need only a few digits. */
static double choose_per_unit(const mz_layer *layer, double scale)
{
    double unit =
        layer->pen.filled ? FILL_UNIT : fmin(LINE_UNIT, layer->pen.weight * scale * SHARE_OF_WIDTH);
    double per_unit = exp2(fmax(0, ceil(log2(scale / fmax(unit, FINEST_UNIT)))));
    const mz_path *path = &layer->path;
    if (memchr(path->verbs, MZ_ARC, path->verb_count))
        return per_unit;
    uint64_t bits = (uint64_t)per_unit;
    for (const mz_point *at = path->points; at < path->points + path->point_count; at++)
        bits |= (uint64_t)(llrint(at->x * per_unit) | llrint(at->y * per_unit));
    return per_unit / (double)(bits & -bits);
}

static mz_point rounded(const writer *own, mz_point point)
{
    return (mz_point){(int32_t)llrint(point.x * own->per_unit),
                      (int32_t)llrint(point.y * own->per_unit)};
}

static inline char *print_whole(char *out, double number)
{
    if (number < 0)
        *out++ = '-';
    out = mz_print_whole(out, (uint32_t)fabs(number));
    *out++ = ' ';
    return out;
}

static void print_operation(const writer *own, mz_buffer *content, const mz_point *points,
                            size_t count, char word)
{
    if (content->length + LONGEST_OPERATION > content->capacity)
        content->failed |= !mz_reserve(own->context, &content->bytes, &content->capacity,
                                       content->length + LONGEST_OPERATION, 1);
    if (content->failed)
        return;
    char *out = content->bytes + content->length;
    for (size_t index = 0; index < count; index++)
        out = print_whole(print_whole(out, points[index].x), points[index].y);
    *out++ = word;
    *out++ = '\n';
    content->length = (size_t)(out - content->bytes);
}

static void print_step(const writer *own, mz_buffer *content, const step *next)
{
    print_operation(own, content, next->points + 1, next->count - 1, next->count == 2 ? 'l' : 'c');
}

static void print_abridged(const writer *own, const step *next)
{
    print_operation(own, own->abridged, next->points, 1, 'm');
    print_step(own, own->abridged, next);
}

/* Keeps a step if it may be one that reaches farthest. */
static void abridge(writer *own, step *next)
{
    mz_box sure = MZ_EMPTY_BOX, hull = MZ_EMPTY_BOX;
    for (size_t index = 0; index < next->count; index++)
        mz_pdf_include(index == 0 || index + 1 == next->count ? &sure : &hull, &own->matrix,
                       next->points[index].x, next->points[index].y);
    mz_pdf_include_box(&hull, sure);
    next->hull = mz_pdf_grown(hull, own->flat_reach, own->flat_reach);
    if (mz_pdf_contains(own->reach, next->hull))
        return;

    /* A curve may bulge past its ends, but never past its handles. */
    if (next->count == 4) {
        own->abridged->failed |= !MZ_APPEND(own->context, &own->curves, *next);
    } else if (own->flat_reach > 0) {
        double wide = sure.right - sure.left, tall = sure.bottom - sure.top;
        double share = wide + tall > 0 ? own->flat_reach / hypot(wide, tall) : 0;
        sure = mz_pdf_grown(sure, tall * share, wide * share);
    }
    bool beyond[] = {sure.left<own->reach.left,
                               sure.top<own->reach.top, sure.right> own->reach.right, sure.bottom>
                         own->reach.bottom};
    for (int side = 0; side < 4; side++) {
        if (beyond[side])
            own->outermost[side] = *next;
    }
    mz_pdf_include_box(&own->reach, sure);
}

static void print_farthest(const writer *own)
{
    for (int side = 0; side < 4; side++)
        print_abridged(own, &own->outermost[side]);
    for (size_t index = 0; index < own->curves.count; index++) {
        if (!mz_pdf_contains(own->reach, own->curves.items[index].hull))
            print_abridged(own, &own->curves.items[index]);
    }
}

/* A line to one point, or a curve by two handles to a third. */
static void write_step(writer *own, const mz_point *points, size_t count)
{
    step next = {.count = count + 1};
    for (size_t index = 0; index <= count; index++)
        next.points[index] = rounded(own, index == 0 ? own->here : points[index - 1]);
    print_step(own, own->content, &next);
    if (own->abridged)
        abridge(own, &next);
    own->here = points[count - 1];
}

static void write_arc(writer *own, mz_point center, mz_point to)
{
    double sweep = mz_arc_sweep(center, own->here, to);
    int pieces = (int)fmax(1, ceil(fabs(sweep) / WIDEST_ARC));
    double angle = sweep / pieces, handle = 4.0 / 3 * tan(angle / 4);
    for (int piece = 1; piece <= pieces; piece++) {
        mz_point a = mz_minus(own->here, center);
        mz_point b = piece == pieces ? mz_minus(to, center)
                                     : (mz_point){a.x * cos(angle) - a.y * sin(angle),
                                                  a.x * sin(angle) + a.y * cos(angle)};
        mz_point end = mz_plus(center, b);
        mz_point points[] = {mz_plus(own->here, mz_times((mz_point){-a.y, a.x}, handle)),
                             mz_minus(end, mz_times((mz_point){-b.y, b.x}, handle)), end};
        write_step(own, points, 3);
    }
}

static bool write_path(writer *own, const mz_path *path, char painting)
{
    const mz_point *next = path->points;
    for (size_t index = 0, batch = 0; index < path->verb_count; index++) {
        mz_verb verb = path->verbs[index];
        if (verb == MZ_MOVE && !path->holed && index - batch > VERBS_IN_BATCH) {
            print_operation(own, own->content, NULL, 0, painting);
            batch = index;
            if (mz_interrupted(own->context))
                return false;
        }
        if (verb == MZ_MOVE) {
            print_operation(own, own->content, (mz_point[]){rounded(own, *next)}, 1, 'm');
            own->here = own->start = *next;
        } else if (verb == MZ_CLOSE) {
            print_operation(own, own->content, NULL, 0, 'h');
            own->here = own->start;
        } else if (verb == MZ_ARC) {
            write_arc(own, next[0], next[1]);
        } else {
            write_step(own, next, mz_verb_points(verb));
        }
        next += mz_verb_points(verb);
    }
    return true;
}

static void write_pen(const writer *own, mz_buffer *content, mz_pen pen, mz_pdf_inking inking)
{
    static const char *const tips[] = {[MZ_TIP_ROUND] = "w 1 J 1 j\n",
                                       [MZ_TIP_SQUARE] = "w 2 J 0 j 4 M\n",
                                       [MZ_TIP_FLAT] = "w 0 J 1 j\n"};
    const mz_pdf_matrix *m = &own->matrix;
    double rgb[] = {(pen.color >> 16 & 255) / 255.0, (pen.color >> 8 & 255) / 255.0,
                    (pen.color & 255) / 255.0};
    mz_append(own->context, content, "q ", 2);
    write_numbers(own->context, content, (double[]){m->a, m->b, m->c, m->d, m->x, m->y}, 6, "cm\n");
    if (pen.filled)
        mz_pdf_write_color(own->context, content, inking, rgb, false);
    if (pen.weight > 0) {
        mz_pdf_write_color(own->context, content, inking, rgb, true);
        write_numbers(own->context, content, &(double){pen.weight * own->per_unit}, 1,
                      tips[pen.tip]);
    }
}

static bool write_layer(mz_context *context, const mz_layer *layer, mz_pdf_placing placing,
                        mz_pdf_inking inking, mz_buffer *content, mz_buffer *abridged)
{
    mz_pen pen = layer->pen;
    double scale = hypot(placing.matrix.a, placing.matrix.b);
    /* The preflight looks for thin parts all over a filled shape. */
    writer own = {context,
                  content,
                  pen.filled ? NULL : abridged,
                  choose_per_unit(layer, scale),
                  .flat_reach = pen.tip == MZ_TIP_FLAT ? pen.weight * scale / 2 : 0,
                  .reach = MZ_EMPTY_BOX};
    own.matrix = mz_pdf_multiply((mz_pdf_matrix){1 / own.per_unit, 0, 0, 1 / own.per_unit, 0, 0},
                                 placing.matrix);
    size_t start = content->length;
    char ending[] = {(char)(!pen.filled ? 'S' : pen.weight > 0 ? 'B' : 'f'), ' ', 'Q', '\n'};
    write_pen(&own, content, pen, inking);
    bool ok = write_path(&own, &layer->path, ending[0]) &&
              mz_append(context, content, ending, sizeof ending);
    if (ok && own.abridged && !mz_pdf_is_empty(own.reach) &&
        mz_pdf_contains(placing.unclipped, own.reach)) {
        write_pen(&own, abridged, pen, inking);
        print_farthest(&own);
        ok = mz_append(context, abridged, ending, sizeof ending);
    } else if (ok && abridged) {
        ok = mz_append(context, abridged, content->bytes + start, content->length - start);
    }
    free(own.curves.items);
    return ok;
}

bool mz_pdf_write_figure(mz_context *context, const mz_figure *figure, mz_pdf_placing placing,
                         mz_pdf_inking inking, mz_buffer *content, mz_buffer *abridged)
{
    for (const mz_layer *layer = figure->first; layer; layer = layer->next) {
        bool inked = layer->path.verb_count > 0 && (layer->pen.filled || layer->pen.weight > 0);
        if (inked && !write_layer(context, layer, placing, inking, content, abridged))
            return false;
    }
    return true;
}
