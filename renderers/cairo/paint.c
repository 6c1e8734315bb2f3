#include "paint.h"

#include "surfaces.h"

/* Cairo's work on a stroke grows faster than the stroke's length, so long paths go in batches. */
enum { VERBS_IN_BATCH = 800 };

static void set_pen(cairo_t *cairo, mz_pen pen, double scale)
{
    const cairo_line_cap_t caps[] = {CAIRO_LINE_CAP_ROUND, CAIRO_LINE_CAP_SQUARE,
                                     CAIRO_LINE_CAP_BUTT};
    cairo_set_source_rgb(cairo, (pen.color >> 16 & 255) / 255.0, (pen.color >> 8 & 255) / 255.0,
                         (pen.color & 255) / 255.0);
    cairo_set_line_width(cairo, pen.weight * scale);
    cairo_set_line_cap(cairo, caps[pen.tip]);
    cairo_set_line_join(cairo,
                        pen.tip == MZ_TIP_SQUARE ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
    cairo_set_miter_limit(cairo, 4);
    cairo_set_dash(cairo, NULL, 0, 0);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_WINDING);
}

static void ink(cairo_t *cairo, mz_pen pen)
{
    if (pen.filled)
        cairo_fill_preserve(cairo);
    if (pen.weight > 0)
        cairo_stroke(cairo);
    cairo_new_path(cairo);
}

static void add_arc(cairo_t *cairo, mz_point from, mz_point center, mz_point to)
{
    double begin = atan2(from.y - center.y, from.x - center.x);
    double sweep = mz_arc_sweep(center, from, to), radius = mz_distance(center, to);
    if (sweep > 0)
        cairo_arc(cairo, center.x, center.y, radius, begin, begin + sweep);
    else
        cairo_arc_negative(cairo, center.x, center.y, radius, begin, begin + sweep);
}

static bool paint_layer(mz_context *context, cairo_t *cairo, const mz_path *path, mz_pen pen,
                        mz_point origin, double scale)
{
    if (path->verb_count == 0)
        return true;
    cairo_save(cairo);
    cairo_new_path(cairo);
    set_pen(cairo, pen, scale);

    bool stopped = false;
    const mz_point *next = path->points;
    mz_point here = origin, at[3] = {{0, 0}};
    for (size_t index = 0, batch = 0; index < path->verb_count && !stopped; index++) {
        mz_verb verb = path->verbs[index];
        size_t count = mz_verb_points(verb);
        for (size_t point = 0; point < count; point++)
            at[point] = mz_plus(origin, mz_times(*next++, scale));
        if (verb == MZ_MOVE && !path->holed && index - batch > VERBS_IN_BATCH) {
            ink(cairo, pen);
            batch = index;
            stopped = mz_interrupted(context);
        }
        if (verb == MZ_MOVE)
            cairo_move_to(cairo, at[0].x, at[0].y);
        else if (verb == MZ_LINE)
            cairo_line_to(cairo, at[0].x, at[0].y);
        else if (verb == MZ_ARC)
            add_arc(cairo, here, at[0], at[1]);
        else if (verb == MZ_CURVE)
            cairo_curve_to(cairo, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
        else
            cairo_close_path(cairo);
        here = count ? at[count - 1] : here;
    }
    ink(cairo, pen);
    cairo_restore(cairo);
    return mz_check_cairo(context, cairo_status(cairo), "cannot draw the maze") && !stopped;
}

bool mz_paint_figure(mz_context *context, cairo_t *cairo, const mz_figure *figure, mz_point origin,
                     double scale, mz_part first, mz_part last)
{
    for (const mz_layer *layer = figure->first; layer; layer = layer->next) {
        bool wanted = layer->part >= first && layer->part <= last;
        if (wanted && !paint_layer(context, cairo, &layer->path, layer->pen, origin, scale))
            return false;
    }
    return true;
}
