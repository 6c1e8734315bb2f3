#include "outline.h"

#include <stdlib.h>

/* In points: how far a curve's edges may stray, and a gap that is only a rounding error. */
static const double FLATNESS = 0.03, SEAM = 0.005;

/* Far off any page, yet small enough that products of coordinates keep their precision. */
static const double FARTHEST = 1e7;

enum { MOST_CURVE_STEPS = 64 };

static double within_reach(double value)
{
    return value > FARTHEST ? FARTHEST : value > -FARTHEST ? value : -FARTHEST;
}

static mz_point place(const mz_pdf_matrix *m, double x, double y)
{
    return (mz_point){within_reach(x * m->a + y * m->c + m->x),
                      within_reach(x * m->b + y * m->d + m->y)};
}

static inline void add_edge(mz_context *context, mz_pdf_outline *outline, mz_point to, bool implied)
{
    outline->failed |= !MZ_APPEND(context, &outline->edges,
                                  (mz_pdf_edge){outline->at, to, !outline->open, implied});
    outline->at = to;
    outline->open = true;
}

void mz_pdf_close(mz_context *context, mz_pdf_outline *outline, bool stroked)
{
    if (outline->open && (outline->at.x != outline->start.x || outline->at.y != outline->start.y))
        add_edge(context, outline, outline->start, !stroked);
    outline->open = false;
}

static void move_to(mz_context *context, mz_pdf_outline *outline, mz_point point)
{
    mz_pdf_close(context, outline, false);
    outline->at = outline->start = point;
}

static void add_curve(mz_context *context, mz_pdf_outline *outline, mz_point second, mz_point third,
                      mz_point end)
{
    /* Wang's bound on the steps that keep within the flatness. */
    mz_point first = outline->at;
    double bend = fmax(mz_distance(mz_plus(first, third), mz_times(second, 2)),
                       mz_distance(mz_plus(second, end), mz_times(third, 2)));
    int steps = 1 + (int)fmin(MOST_CURVE_STEPS - 1, sqrt(0.75 * bend / FLATNESS));
    for (int step = 1; step < steps; step++) {
        double t = (double)step / steps, u = 1 - t;
        mz_point ends = mz_plus(mz_times(first, u * u * u), mz_times(end, t * t * t));
        mz_point pull = mz_plus(mz_times(second, 3 * u * u * t), mz_times(third, 3 * u * t * t));
        add_edge(context, outline, mz_plus(ends, pull), false);
    }
    add_edge(context, outline, end, false);
}

static inline mz_point point_operand(const mz_pdf_matrix *matrix, const mz_pdf_operation *operation,
                                     int index)
{
    return place(matrix, mz_pdf_operand(operation, 2 * index),
                 mz_pdf_operand(operation, 2 * index + 1));
}

bool mz_pdf_trace(mz_context *context, mz_pdf_outline *outline, const mz_pdf_matrix *matrix,
                  const mz_pdf_operation *operation)
{
    uint32_t code = operation->code;
    if (mz_pdf_is(code, "l")) {
        add_edge(context, outline, point_operand(matrix, operation, 0), false);
    } else if (mz_pdf_is(code, "m")) {
        move_to(context, outline, point_operand(matrix, operation, 0));
    } else if (mz_pdf_is(code, "c") || mz_pdf_is(code, "y")) {
        add_curve(context, outline, point_operand(matrix, operation, 0),
                  point_operand(matrix, operation, 1),
                  point_operand(matrix, operation, mz_pdf_is(code, "c") ? 2 : 1));
    } else if (mz_pdf_is(code, "v")) {
        add_curve(context, outline, outline->at, point_operand(matrix, operation, 0),
                  point_operand(matrix, operation, 1));
    } else if (mz_pdf_is(code, "h")) {
        mz_pdf_close(context, outline, true);
    } else if (mz_pdf_is(code, "re")) {
        double x = mz_pdf_operand(operation, 0), far_x = x + mz_pdf_operand(operation, 2);
        double y = mz_pdf_operand(operation, 1), far_y = y + mz_pdf_operand(operation, 3);
        move_to(context, outline, place(matrix, x, y));
        add_edge(context, outline, place(matrix, far_x, y), false);
        add_edge(context, outline, place(matrix, far_x, far_y), false);
        add_edge(context, outline, place(matrix, x, far_y), false);
        mz_pdf_close(context, outline, true);
    } else {
        return false;
    }
    return true;
}

mz_pdf_shape mz_pdf_quadrilateral(mz_pdf_edge edges[4], const mz_point corners[4])
{
    for (int i = 0; i < 4; i++)
        edges[i] = (mz_pdf_edge){corners[i], corners[(i + 1) % 4], i == 0, false};
    return (mz_pdf_shape){edges, 4, false};
}

mz_pdf_shape mz_pdf_rectangle(mz_pdf_edge edges[4], const mz_pdf_matrix *matrix,
                              const double corners[4])
{
    mz_point placed[4];
    for (int i = 0; i < 4; i++)
        placed[i] = place(matrix, corners[(i + 1) & 2], corners[1 + (i & 2)]);
    return mz_pdf_quadrilateral(edges, placed);
}

mz_box mz_pdf_shape_box(mz_pdf_shape shape)
{
    mz_box box = MZ_EMPTY_BOX;
    for (size_t i = 0; i < shape.count; i++)
        mz_include(&box, shape.edges[i].from);
    return box;
}

double mz_pdf_signed_area(mz_pdf_shape shape)
{
    double twice = 0;
    for (size_t i = 0; i < shape.count; i++)
        twice += mz_cross(shape.edges[i].from, shape.edges[i].to);
    return twice / 2;
}

mz_pdf_shape mz_pdf_subpath(mz_pdf_shape shape, size_t first)
{
    size_t end = first + 1;
    while (end < shape.count && !shape.edges[end].first)
        end++;
    return (mz_pdf_shape){shape.edges + first, end - first, shape.even_odd};
}

bool mz_pdf_is_box(mz_pdf_shape shape)
{
    if (shape.count != 4 || mz_pdf_subpath(shape, 0).count != 4)
        return false;
    bool level = shape.edges[0].from.y == shape.edges[0].to.y;
    for (int i = 0; i < 4; i++, level = !level) {
        mz_point along = mz_minus(shape.edges[i].to, shape.edges[i].from);
        if ((level ? along.y : along.x) != 0)
            return false;
    }
    return true;
}

static int compare_crossings(const void *first, const void *second)
{
    return MZ_COMPARE(((const mz_pdf_crossing *)first)->distance,
                      ((const mz_pdf_crossing *)second)->distance);
}

static void sort_crossings(mz_pdf_cutter *cutter, size_t first)
{
    size_t count = cutter->crossings.count - first;
    cutter->effort -= 10 * (double)count;
    if (count > 1)
        qsort(cutter->crossings.items + first, count, sizeof(mz_pdf_crossing), compare_crossings);
}

void mz_pdf_cut(mz_pdf_cutter *cutter, mz_pdf_shape shape, mz_pdf_line line)
{
    size_t first = cutter->crossings.count, kept = first;
    cutter->effort -= (double)shape.count;
    for (size_t i = 0; i < shape.count; i++) {
        mz_point from = mz_minus(shape.edges[i].from, line.origin);
        mz_point to = mz_minus(shape.edges[i].to, line.origin);
        double before = mz_cross(line.direction, from), after = mz_cross(line.direction, to);
        if ((before > 0) == (after > 0))
            continue;
        double distance = mz_dot(mz_between(from, to, before / (before - after)), line.direction);
        cutter->failed |= !MZ_APPEND(cutter->context, &cutter->crossings,
                                     (mz_pdf_crossing){distance, after > 0 ? 1 : -1});
    }
    sort_crossings(cutter, first);

    /* Keep only those where the fill begins or ends. */
    mz_pdf_crossing *items = cutter->crossings.items;
    int winding = 0;
    bool inside = false;
    for (size_t i = first; i < cutter->crossings.count; i++) {
        winding += items[i].change;
        if (inside == (shape.even_odd ? winding % 2 != 0 : winding != 0))
            continue;
        inside = !inside;
        if (kept > first && items[i].distance - items[kept - 1].distance < SEAM)
            kept--;
        else
            items[kept++] = (mz_pdf_crossing){items[i].distance, inside ? 1 : -1};
    }
    cutter->crossings.count = kept;
}

bool mz_pdf_cuts_overlap(mz_pdf_cutter *cutter, size_t shapes)
{
    sort_crossings(cutter, 0);
    const mz_pdf_crossing *items = cutter->crossings.items;
    ptrdiff_t depth = 0;
    for (size_t i = 0; i + 1 < cutter->crossings.count; i++) {
        depth += items[i].change;
        if (depth == (ptrdiff_t)shapes && items[i + 1].distance - items[i].distance >= SEAM)
            return true;
    }
    return false;
}
