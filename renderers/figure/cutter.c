#include "cutter.h"

#include "core/base/list.h"
#include "core/ext/shapes/geos.h"

#include <stdlib.h>

/* An arc becomes chords that stray from it by no more than this share of a cell. */
#define FLATNESS 0.001

/* The curves of walls are short. */
enum { CURVE_CHORDS = 6 };

typedef struct cutter {
    mz_geos geos;
    mz_shapes pieces;
    MZ_LIST(mz_point) points;
    double reach;
    bool square;
} cutter;

static void add_point(cutter *work, mz_point point)
{
    work->geos.failed |= !MZ_APPEND(work->geos.context, &work->points, point);
}

/* Adds the corners between an arc's ends. */
static void add_chords(cutter *work, mz_point from, mz_point center, mz_point to)
{
    double sweep = mz_arc_sweep(center, from, to), radius = mz_distance(center, to);
    double begin = atan2(from.y - center.y, from.x - center.x);
    int steps = (int)ceil(fabs(sweep) / sqrt(8 * FLATNESS / radius));
    for (int step = 1; step < steps; step++) {
        double angle = begin + sweep * step / steps;
        add_point(work, mz_plus(center, (mz_point){radius * cos(angle), radius * sin(angle)}));
    }
}

/* Turns the points so far into a thick stroke, or a thickened area. */
static void finish_piece(cutter *work, bool filled)
{
    mz_point *points = work->points.items;
    unsigned count = (unsigned)work->points.count;
    work->points.count = 0;
    if (count < 2)
        return;
    mz_geos *geos = &work->geos;
    mz_shape shape = filled ? mz_geos_polygon(geos, (mz_ring){points, count})
                            : mz_geos_line(geos, points, count);
    mz_geos_gather(geos, &work->pieces,
                   MZ_GEOS(geos, BufferWithStyle, shape, work->reach, 6,
                           work->square ? GEOSBUF_CAP_SQUARE : GEOSBUF_CAP_ROUND,
                           work->square ? GEOSBUF_JOIN_MITRE : GEOSBUF_JOIN_ROUND, 4));
}

static void add_layer(cutter *work, const mz_layer *layer)
{
    const mz_point *points = layer->path.points, *start = points;
    for (size_t index = 0; index < layer->path.verb_count && !work->geos.failed; index++) {
        mz_verb verb = layer->path.verbs[index];
        if (verb == MZ_MOVE) {
            finish_piece(work, layer->pen.filled);
            start = points;
        } else if (verb == MZ_ARC) {
            add_chords(work, points[-1], points[0], points[1]);
        }
        for (int step = 1; verb == MZ_CURVE && step < CURVE_CHORDS; step++)
            add_point(work,
                      mz_curve_point(points[-1], points, points[2], 1.0 * step / CURVE_CHORDS));
        points += mz_verb_points(verb);
        add_point(work, verb == MZ_CLOSE ? *start : points[-1]);
    }
    finish_piece(work, layer->pen.filled);
}

static void add_ring(const cutter *work, const GEOSGeometry *ring, mz_path *path)
{
    const GEOSCoordSequence *points = GEOSGeom_getCoordSeq_r(work->geos.handle, ring);
    unsigned count = 0;
    GEOSCoordSeq_getSize_r(work->geos.handle, points, &count);
    for (unsigned index = 0; index + 1 < count; index++) {
        mz_point point;
        GEOSCoordSeq_getXY_r(work->geos.handle, points, index, &point.x, &point.y);
        (index ? mz_path_line : mz_path_move)(path, point);
    }
    if (count > 0)
        mz_path_close(path);
}

/* Holes come first, since a piece that is already cut free may shift. */
static void add_rings(const cutter *work, const GEOSGeometry *whole, mz_path *path)
{
    for (int index = 0; index < mz_geos_count(&work->geos, whole); index++) {
        mz_shape area = mz_geos_part(&work->geos, whole, index);
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(work->geos.handle, area); hole++)
            add_ring(work, GEOSGetInteriorRingN_r(work->geos.handle, area, hole), path);
        add_ring(work, GEOSGetExteriorRing_r(work->geos.handle, area), path);
    }
}

bool mz_outline_walls(mz_context *context, mz_figure *figure, double reach, double weight)
{
    mz_layer *walls = figure->first;
    while (walls && walls->part != MZ_PART_WALLS)
        walls = walls->next;
    if (!walls)
        return true;
    cutter work = {.reach = reach, .square = walls->pen.tip == MZ_TIP_SQUARE};
    mz_geos_begin(&work.geos, context);
    for (mz_layer *layer = figure->first; layer && layer->part <= MZ_PART_WALLS;
         layer = layer->next) {
        add_layer(&work, layer);
        mz_path_clear(&layer->path);
    }
    mz_shape all = mz_geos_collect(&work.geos, &work.pieces);
    mz_shape whole = MZ_GEOS(&work.geos, UnaryUnion, all);
    if (whole) {
        walls->pen = (mz_pen){walls->pen.color, weight, MZ_TIP_ROUND, false};
        walls->path.context = context;
        add_rings(&work, whole, &walls->path);
    }
    mz_geos_end(&work.geos);
    free(work.points.items);
    return whole && !walls->path.failed;
}
