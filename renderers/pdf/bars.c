/* Walks round the outline, and every half a bar's length looks across for an edge close by. From
 * such a place it follows the gap both ways. Only a gap that is long and even is worth the dearer
 * test of whether it is filled, with paper on both sides. */
#include "bars.h"

#include <stdlib.h>

/* In points: edges closer than this are one edge, and shapes closer than that touch. */
static const double SAME_EDGE = 0.005, TOUCHING = 0.02;
/* The share by which a bar's width may vary. A shape that changes faster tapers. */
static const double EVENNESS = 0.15;
/* The sine of the angle up to which edges face each other, and the cosine of a bar's bend. */
static const double FACING = 0.2, BEND = 0.5;
static const double SHORTEST_TILE_BAR = 4;

/* A bar is followed in so many steps, and tested at so many places. One of those may fail, since
 * another line may cross there. */
enum { STEPS = 36, TESTS = 5, MOST_SIDE = 256, EDGES_PER_CELL = 4 };

/* The shape's edges are sorted into the cells of a square grid, by their boxes. */
typedef struct finder {
    mz_pdf_cutter *cutter;
    mz_pdf_shape shape;
    mz_pdf_bar_search search;
    mz_box box;
    int side;
    mz_point cells_per_point;
    uint32_t *starts, *members;
    mz_pdf_bar thinnest;
} finder;

/* A place on a subpath. */
typedef struct walker {
    mz_pdf_shape subpath;
    size_t edge;
    double offset;
} walker;

static int cell_at(const finder *f, double distance, double cells_per_point)
{
    double cell = distance * cells_per_point;
    return cell < 1 ? 0 : cell < f->side ? (int)cell : f->side - 1;
}

static size_t cell_of(const finder *f, mz_point point)
{
    return (size_t)cell_at(f, point.y - f->box.top, f->cells_per_point.y) * f->side +
           cell_at(f, point.x - f->box.left, f->cells_per_point.x);
}

/* Counts each edge in the cells that it comes near or, once there is room, lists it in them. */
static void spread_edges(finder *f)
{
    for (size_t i = 0; i < f->shape.count && f->cutter->effort > 0; i++) {
        mz_box near = mz_pdf_grown(mz_pdf_box_between(f->shape.edges[i].from, f->shape.edges[i].to),
                                   f->search.width, f->search.width);
        int left = cell_at(f, near.left - f->box.left, f->cells_per_point.x);
        int right = cell_at(f, near.right - f->box.left, f->cells_per_point.x);
        int top = cell_at(f, near.top - f->box.top, f->cells_per_point.y);
        int bottom = cell_at(f, near.bottom - f->box.top, f->cells_per_point.y);
        f->cutter->effort -= (right - left + 1) * (bottom - top + 1);
        for (int row = top; row <= bottom; row++) {
            for (int cell = row * f->side + left; cell <= row * f->side + right; cell++) {
                if (f->members)
                    f->members[--f->starts[cell]] = (uint32_t)i;
                else
                    f->starts[cell]++;
            }
        }
    }
}

static bool sort_edges(finder *f)
{
    /* Long slanting edges come near many cells. Each halving of the side quarters their share. */
    size_t most = 32 * f->shape.count, total;
    f->side = (int)fmin(MOST_SIDE, 1 + sqrt((double)f->shape.count / EDGES_PER_CELL));
    for (;; f->side /= 2) {
        size_t cells = (size_t)f->side * f->side;
        f->cells_per_point = (mz_point){f->side / (f->box.right - f->box.left + 1),
                                        f->side / (f->box.bottom - f->box.top + 1)};
        free(f->starts);
        if (!(f->starts = mz_allocate(f->cutter->context, cells + 1, sizeof *f->starts)))
            return false;
        spread_edges(f);
        total = 0;
        for (size_t cell = 0; cell <= cells; cell++)
            f->starts[cell] = (uint32_t)(total += f->starts[cell]);
        if (total <= most || f->side == 1)
            break;
    }
    if (!(f->members = mz_allocate(f->cutter->context, total + 1, sizeof *f->members)))
        return false;
    spread_edges(f);
    return true;
}

static double edge_length(const walker *w)
{
    return mz_distance(w->subpath.edges[w->edge].from, w->subpath.edges[w->edge].to);
}

/* Goes forward or back, and round past the subpath's start if need be. */
static walker walk(const finder *f, walker w, double distance)
{
    size_t count = w.subpath.count;
    w.offset += distance;
    size_t moves = 0;
    for (; w.offset < 0 && moves < count; moves++) {
        w.edge = (w.edge + count - 1) % count;
        w.offset += edge_length(&w);
    }
    for (; w.offset >= edge_length(&w) && moves < count; moves++) {
        w.offset -= edge_length(&w);
        w.edge = (w.edge + 1) % count;
    }
    f->cutter->effort -= (double)moves;
    return w;
}

static mz_pdf_line line_across(const walker *w)
{
    const mz_pdf_edge *edge = &w->subpath.edges[w->edge];
    mz_point along = mz_times(mz_minus(edge->to, edge->from), 1 / (edge_length(w) + 1e-12));
    return (mz_pdf_line){mz_plus(edge->from, mz_times(along, w->offset)), {-along.y, along.x}};
}

/* How far along the line a facing edge lies, between two distances; the nearest, or else 0. */
static double gap_at(const finder *f, mz_pdf_line line, double least, double most)
{
    size_t cell = cell_of(f, line.origin);
    double nearest = 0;
    f->cutter->effort -= 4 + f->starts[cell + 1] - f->starts[cell];
    for (uint32_t i = f->starts[cell]; i < f->starts[cell + 1]; i++) {
        const mz_pdf_edge *edge = &f->shape.edges[f->members[i]];
        mz_point from = mz_minus(edge->from, line.origin), to = mz_minus(edge->to, line.origin);
        double before = mz_cross(line.direction, from), after = mz_cross(line.direction, to);
        if ((before > 0) == (after > 0))
            continue;
        double start = mz_dot(from, line.direction), rise = mz_dot(to, line.direction) - start;
        double gap = start + rise * before / (before - after);
        if (gap > least && gap < most && fabs(gap) > SAME_EDGE &&
            fabs(rise) < FACING * fabs(before - after) &&
            (nearest == 0 || fabs(gap) < fabs(nearest)))
            nearest = gap;
    }
    return nearest;
}

/* How many steps one way, up to `most`, the gap keeps its width and its course. */
static int follow(const finder *f, walker w, double gap, double step, int most)
{
    mz_point course = line_across(&w).direction;
    double slack = EVENNESS * fabs(gap);
    for (int steps = 0; steps < most; steps++) {
        w = walk(f, w, step);
        mz_pdf_line line = line_across(&w);
        if (mz_dot(line.direction, course) < BEND || gap_at(f, line, gap - slack, gap + slack) == 0)
            return steps;
    }
    return most;
}

/* The ink that a line meets between two distances, as far as it goes on. */
static mz_pdf_bar ink_along(mz_pdf_cutter *cutter, mz_pdf_shape shape, mz_pdf_line line,
                            double near, double far)
{
    cutter->crossings.count = 0;
    mz_pdf_cut(cutter, shape, line);
    const mz_pdf_crossing *items = cutter->crossings.items;
    for (size_t i = 0; i + 1 < cutter->crossings.count; i += 2) {
        if (items[i].distance <= far && items[i + 1].distance >= near)
            return (mz_pdf_bar){line, items[i].distance, items[i + 1].distance};
    }
    return (mz_pdf_bar){line, 0, 0};
}

static void try_place(finder *f, walker w, double gap)
{
    double step = f->search.length / STEPS;
    int back = follow(f, w, gap, -step, STEPS / 2), forth = follow(f, w, gap, step, STEPS - back);
    if (back == STEPS / 2 && back + forth < STEPS)
        back = follow(f, w, gap, -step, STEPS - forth);
    if (back + forth + 1 < STEPS)
        return;
    mz_pdf_bar widest = {0};
    for (int test = 0, misses = 0; test < TESTS; test++) {
        walker there = walk(f, w, step * ((back + forth) * (test + 0.5) / TESTS - back));
        mz_pdf_line line = line_across(&there);
        mz_pdf_bar bar = ink_along(f->cutter, f->shape, line, gap / 2, gap / 2);
        mz_point middle = mz_plus(line.origin, mz_times(line.direction, gap / 2));
        double width = bar.far - bar.near;
        if (width == 0 || width >= f->search.width ||
            (f->search.shows && !f->search.shows(f->search.data, middle))) {
            if (++misses > 1)
                return;
        } else if (width > widest.far - widest.near) {
            widest = bar;
        }
    }
    f->thinnest = widest;
    f->search.width = widest.far - widest.near - SAME_EDGE; /* only a thinner one is news */
}

static double distance_outside(mz_box box, mz_point point)
{
    double across = point.x < box.left ? box.left - point.x : point.x - box.right;
    double down = point.y < box.top ? box.top - point.y : point.y - box.bottom;
    return across > down ? across : down;
}

static void search_subpath(finder *f, mz_pdf_shape subpath)
{
    double stride = f->search.length / 2;
    for (walker w = {subpath, 0, stride / 2}; w.edge < subpath.count; w.edge++) {
        double length = edge_length(&w);
        while (w.offset < length && f->cutter->effort > 0) {
            mz_pdf_line line = line_across(&w);
            double outside = distance_outside(f->box, line.origin);
            double gap = outside > stride ? 0 : gap_at(f, line, -f->search.width, f->search.width);
            if (gap != 0)
                try_place(f, w, gap);
            f->cutter->effort--;
            w.offset += outside > stride ? outside : stride;
        }
        w.offset -= length;
    }
}

/* Whether some subpaths may cut others down. */
static bool may_have_holes(mz_pdf_shape shape)
{
    int subpaths = 0;
    bool clockwise = false, counterclockwise = false;
    for (size_t first = 0; first < shape.count; subpaths++) {
        mz_pdf_shape subpath = mz_pdf_subpath(shape, first);
        double area = mz_pdf_signed_area(subpath);
        clockwise |= area > 0;
        counterclockwise |= area < 0;
        first += subpath.count;
    }
    return shape.even_odd ? subpaths > 1 : clockwise && counterclockwise;
}

/* Most subpaths are too small, or are plain boxes whose width is known at a glance. */
static bool may_have_bar(const finder *f, mz_pdf_shape subpath, bool holes)
{
    mz_box box = mz_pdf_shape_box(subpath);
    mz_point size = {box.right - box.left, box.bottom - box.top};
    return mz_dot(size, size) >= f->search.length * f->search.length &&
           (holes || size.x < f->search.width || size.y < f->search.width ||
            !mz_pdf_is_box(subpath));
}

mz_pdf_bar mz_pdf_find_bar(mz_pdf_cutter *cutter, mz_pdf_shape shape, mz_pdf_bar_search search)
{
    finder f = {.cutter = cutter, .shape = shape, .search = search};
    bool holes = may_have_holes(shape);
    for (size_t first = 0; first < shape.count && search.width > 0 && cutter->effort > 0;) {
        mz_pdf_shape subpath = mz_pdf_subpath(shape, first);
        first += subpath.count;
        if (!may_have_bar(&f, subpath, holes))
            continue;
        if (!f.members) {
            f.box = mz_pdf_intersect(mz_pdf_shape_box(shape), search.window);
            cutter->failed |= !mz_pdf_is_empty(f.box) && !sort_edges(&f);
        }
        if (!f.members)
            break;
        search_subpath(&f, subpath);
    }
    free(f.starts);
    free(f.members);
    return f.thinnest;
}

bool mz_pdf_widen_bar(mz_pdf_cutter *cutter, mz_pdf_bar *bar, mz_pdf_shape shape)
{
    /* A line that only crosses the bar is not found a little way along it. */
    mz_pdf_line further = bar->across;
    mz_point along = {further.direction.y, -further.direction.x};
    further.origin = mz_plus(further.origin, mz_times(along, 1.5));
    double near = bar->near - TOUCHING, far = bar->far + TOUCHING;
    mz_pdf_bar here = ink_along(cutter, shape, bar->across, near, far);
    mz_pdf_bar there = ink_along(cutter, shape, further, near, far);
    if (here.near == here.far || there.near == there.far)
        return false;
    bar->near = fmin(bar->near, fmax(here.near, there.near));
    bar->far = fmax(bar->far, fmin(here.far, there.far));
    return true;
}

double mz_pdf_shortest_tile_bar(qpdf_data pdf, qpdf_oh tile, const mz_pdf_matrix *matrix)
{
    double across = mz_pdf_number_key(pdf, tile, "/XStep", 1e9) * hypot(matrix->a, matrix->b);
    double down = mz_pdf_number_key(pdf, tile, "/YStep", 1e9) * hypot(matrix->c, matrix->d);
    double step = 0.95 * fmin(fabs(across), fabs(down));
    return fmax(SHORTEST_TILE_BAR, fmin(MZ_PDF_SHORTEST_BAR, step));
}
