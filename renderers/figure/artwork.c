#include "artwork.h"

#include "core/base/segment.h"

#include <stdlib.h>

/* How far a line may lie from a gap that is cut in it, beyond the bulge of an opening. */
#define SLACK 0.07

typedef struct gap {
    mz_point from, to;
    double reach;
} gap;

typedef MZ_LIST(gap) gap_list;

/* A part of a segment, as shares of its length. */
typedef struct span {
    double from, to;
} span;

static void add_ring(mz_path *path, const mz_artwork *artwork, mz_contour ring)
{
    path->holed = true;
    mz_path_polygon(path, mz_contour_points(artwork, ring), ring.count);
}

void mz_draw_tints(mz_sketch *sketch)
{
    const mz_artwork *artwork = sketch->options->tinted ? sketch->grid->artwork : NULL;
    mz_pen pen = {MZ_NO_COLOR, .filled = true};
    mz_path *path = NULL;
    for (size_t at = 0; artwork && at < artwork->contours.count; at++) {
        mz_contour ring = artwork->contours.items[at];
        if (ring.kind != MZ_TINT)
            continue;
        if (!path || ring.color != pen.color) {
            pen.color = ring.color;
            path = mz_sketch_layer(sketch, MZ_PART_CELLS, pen);
        }
        for (uint32_t floor = 0; floor < mz_floor_count(sketch->grid); floor++) {
            mz_use_floor(path, sketch, floor * sketch->grid->floor_cells);
            add_ring(path, artwork, ring);
        }
    }
}

static void list_gaps(mz_sketch *sketch, mz_cell first, gap_list *gaps)
{
    const mz_grid *grid = sketch->grid;
    gaps->count = 0;
    for (mz_cell cell = first; cell < first + grid->floor_cells; cell++) {
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            if (!side.inked || side.neighbor < cell || !mz_side_is_door(sketch->maze, cell, index))
                continue;
            uint32_t count = 1;
            if (side.edge == MZ_NONE)
                side = mz_opening(grid, (mz_end){cell, index}, &count);
            gap own = {side.from, side.to, SLACK};
            for (uint32_t part = 1; part < count; part++) {
                mz_point corner =
                    mz_side_at(grid, cell, (index + part) % mz_side_count(grid, cell)).from;
                own.reach = fmax(own.reach, SLACK + mz_distance_to(side.from, side.to, corner));
            }
            sketch->arena.failed |= !MZ_APPEND(sketch->arena.context, gaps, own);
        }
    }
}

/* Narrows a span to where a measure, which changes evenly along the segment, is within bounds. */
static span narrowed(span own, double at_start, double at_end, double least, double most)
{
    if (at_start == at_end)
        return at_start >= least && at_start <= most ? own : (span){1, 0};
    double a = (least - at_start) / (at_end - at_start),
           b = (most - at_start) / (at_end - at_start);
    return (span){fmax(own.from, fmin(a, b)), fmin(own.to, fmax(a, b))};
}

/* The first part of a segment past a share of it that lies in a gap; if none does, its very end. */
static span next_gap(const gap_list *gaps, mz_point from, mz_point to, double past)
{
    span first = {1, 1};
    for (const gap *own = gaps->items; own < gaps->items + gaps->count; own++) {
        mz_point way = mz_minus(own->to, own->from);
        mz_point a = mz_minus(from, own->from), b = mz_minus(to, own->from);
        double length = mz_length(way);
        span within = narrowed((span){past, 1}, mz_dot(a, way), mz_dot(b, way), 0, length * length);
        within = narrowed(within, mz_cross(a, way), mz_cross(b, way), -own->reach * length,
                          own->reach * length);
        if (within.from < within.to && within.from < first.from)
            first = within;
    }
    return first;
}

static void add_line(mz_path *path, const mz_point *points, uint32_t count, const gap_list *gaps)
{
    bool down = false;
    for (uint32_t index = 1; index < count; index++) {
        mz_point from = points[index - 1], to = points[index];
        for (double past = 0; past < 1;) {
            span skipped = next_gap(gaps, from, to, past);
            if (skipped.from > past && !down)
                mz_path_move(path, mz_between(from, to, past));
            if (skipped.from > past)
                mz_path_line(path, mz_between(from, to, skipped.from));
            down = skipped.from == 1;
            past = skipped.to;
        }
    }
}

void mz_draw_artwork(mz_sketch *sketch)
{
    const mz_grid *grid = sketch->grid;
    if (!grid->artwork)
        return;
    mz_pen pen = {sketch->options->wall_color, sketch->weights->artwork, MZ_TIP_ROUND, false};
    mz_path *lines = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    pen.filled = true;
    pen.weight = sketch->weights->wall;
    mz_path *blobs = mz_sketch_layer(sketch, MZ_PART_WALLS, pen);
    gap_list gaps = {0};
    for (mz_cell first = 0; first < mz_top_cell_count(grid); first += grid->floor_cells) {
        list_gaps(sketch, first, &gaps);
        mz_use_floor(lines, sketch, first);
        mz_use_floor(blobs, sketch, first);
        for (size_t at = 0; at < grid->artwork->contours.count && mz_goes_on(sketch, 0); at++) {
            mz_contour contour = grid->artwork->contours.items[at];
            if (contour.kind == MZ_BLOB)
                add_ring(blobs, grid->artwork, contour);
            else if (contour.kind == MZ_PEN_LINE)
                add_line(lines, mz_contour_points(grid->artwork, contour), contour.count, &gaps);
        }
    }
    lines->any_order = true;
    free(gaps.items);
}
