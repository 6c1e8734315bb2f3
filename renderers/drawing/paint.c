#include "paint.h"

#include <string.h>
#include "canvas/strokes.h"

/* Cairo's work on a stroke grows faster than the stroke's length, so long paths go in batches. */
enum { VERBS_IN_BATCH = 800 };

/* A PDF form costs a few hundred bytes, which shorter paths would not win back. */
enum { POINTS_IN_FORM = 300 };

typedef struct placing {
    mz_point origin;
    double scale;
    bool rounded; /* to whole numbers */
} placing;

static mz_point placed(placing place, mz_point point)
{
    point = mz_plus(place.origin, mz_times(point, place.scale));
    return place.rounded ? (mz_point){rint(point.x), rint(point.y)} : point;
}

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
        mz_stroke(cairo);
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

static bool paint_path(mz_context *context, cairo_t *cairo, const mz_path *path, mz_pen pen,
                       placing place)
{
    if (path->verb_count == 0)
        return true;
    cairo_save(cairo);
    cairo_new_path(cairo);
    set_pen(cairo, pen, place.scale);

    bool stopped = false;
    const mz_point *next = path->points;
    mz_point here = place.origin, at[3] = {{0, 0}};
    for (size_t index = 0, batch = 0; index < path->verb_count && !stopped; index++) {
        mz_verb verb = path->verbs[index];
        size_t count = mz_verb_points(verb);
        for (size_t point = 0; point < count; point++)
            at[point] = placed(place, *next++);
        if (verb == MZ_MOVE && index - batch > VERBS_IN_BATCH) {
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
    if (cairo_status(cairo) != CAIRO_STATUS_SUCCESS)
        return mz_fail(context, "cannot draw the maze: %s",
                       cairo_status_to_string(cairo_status(cairo)));
    return !stopped;
}

bool mz_paint_layer(mz_context *context, cairo_t *cairo, const mz_path *path, mz_pen pen,
                    mz_point origin, double scale)
{
    return paint_path(context, cairo, path, pen, (placing){origin, scale, false});
}

/* Cairo writes a PDF's paths in points, to three decimals, whatever the transform. A long path is
 * therefore drawn in a form of its own, in small whole numbers, which take half the space. */
typedef struct form {
    placing place;
    cairo_rectangle_t extent;
} form;

/* False if the path is short, has arcs, or would need numbers too large for old PDF readers. */
static bool plan_form(const mz_layer *layer, double scale, form *plan)
{
    const mz_path *path = &layer->path;
    if (path->point_count < POINTS_IN_FORM || memchr(path->verbs, MZ_ARC, path->verb_count))
        return false;
    mz_box box = MZ_EMPTY_BOX;
    bool whole = true;
    for (size_t index = 0; index < path->point_count; index++) {
        mz_point point = path->points[index];
        whole = whole && point.x == rint(point.x) && point.y == rint(point.y);
        mz_include(&box, point);
    }
    /* Steps of an eighth of a point or less. Eighteenths of a cell suit the turns of an answer. */
    double unit = whole ? 1 : 18 * ceil(scale * 8 / 18), margin = ceil(2 * layer->pen.weight);
    mz_point corner = {floor(box.left) - margin, floor(box.top) - margin};
    *plan = (form){{mz_times(corner, -unit), unit, true},
                   {0, 0, (ceil(box.right) + margin - corner.x) * unit,
                    (ceil(box.bottom) + margin - corner.y) * unit}};
    return fmax(plan->extent.width, plan->extent.height) < INT16_MAX;
}

static bool paint_form(mz_context *context, cairo_t *cairo, const mz_layer *layer, const form *plan,
                       placing place)
{
    cairo_surface_t *surface =
        cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &plan->extent);
    cairo_t *inside = cairo_create(surface);
    bool done = paint_path(context, inside, &layer->path, layer->pen, plan->place);
    cairo_destroy(inside);
    cairo_save(cairo);
    cairo_translate(cairo, place.origin.x, place.origin.y);
    cairo_scale(cairo, place.scale / plan->place.scale, place.scale / plan->place.scale);
    cairo_set_source_surface(cairo, surface, -plan->place.origin.x, -plan->place.origin.y);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(surface);
    return done;
}

bool mz_paint_figure(mz_context *context, cairo_t *cairo, const mz_figure *figure, mz_point origin,
                     double scale)
{
    bool is_pdf = cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_PDF;
    placing place = {origin, scale, false};
    bool done = true;
    for (const mz_layer *layer = figure->first; layer && done; layer = layer->next) {
        form plan;
        if (is_pdf && plan_form(layer, scale, &plan))
            done = paint_form(context, cairo, layer, &plan, place);
        else
            done = paint_path(context, cairo, &layer->path, layer->pen, place);
    }
    return done;
}
