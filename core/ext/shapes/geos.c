#include "geos.h"

#include <stdlib.h>

typedef enum { GEOMETRY, PREPARED, TREE, MEMORY } item_kind;

struct mz_geos_item {
    item_kind kind;
    void *pointer;
};

static void report(const char *message, void *session)
{
    mz_geos *geos = session;
    geos->failed = true;
    mz_fail(geos->context, "the outline could not be worked out: %s", message);
}

void mz_geos_begin(mz_geos *geos, mz_context *context)
{
    geos->context = context;
    geos->handle = GEOS_init_r();
    GEOSContext_setErrorMessageHandler_r(geos->handle, report, geos);
}

static void release(const mz_geos *geos, struct mz_geos_item item)
{
    if (item.kind == GEOMETRY)
        GEOSGeom_destroy_r(geos->handle, item.pointer);
    else if (item.kind == PREPARED)
        GEOSPreparedGeom_destroy_r(geos->handle, item.pointer);
    else if (item.kind == TREE)
        GEOSSTRtree_destroy_r(geos->handle, item.pointer);
    else
        free(item.pointer);
}

void mz_geos_end(mz_geos *geos)
{
    while (geos->owned.count > 0)
        release(geos, geos->owned.items[--geos->owned.count]);
    free(geos->owned.items);
    GEOS_finish_r(geos->handle);
}

static void *keep(mz_geos *geos, item_kind kind, void *pointer)
{
    struct mz_geos_item item = {kind, pointer};
    geos->failed = geos->failed || !pointer || mz_interrupted(geos->context) ||
                   !MZ_APPEND(geos->context, &geos->owned, item);
    if (geos->failed && pointer)
        release(geos, item);
    return geos->failed ? NULL : pointer;
}

void *mz_geos_take(mz_geos *geos, size_t count, size_t size)
{
    return geos->failed ? NULL : keep(geos, MEMORY, mz_allocate(geos->context, count, size));
}

mz_shape mz_geos_own(mz_geos *geos, GEOSGeometry *geometry)
{
    return keep(geos, GEOMETRY, geometry);
}

void mz_geos_gather(mz_geos *geos, mz_shapes *list, mz_shape shape)
{
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers. */
    geos->failed = geos->failed || !MZ_APPEND(geos->context, list, shape);
}

mz_shape mz_geos_collect(mz_geos *geos, mz_shapes *list)
{
    GEOSGeometry **copies = mz_geos_take(geos, list->count, sizeof(GEOSGeometry *));
    unsigned count = 0;
    while (copies && count < list->count &&
           (copies[count] = GEOSGeom_clone_r(geos->handle, list->items[count])))
        count++;
    free(list->items);
    *list = (mz_shapes){0};
    if (!copies)
        return NULL;
    return mz_geos_own(
        geos, GEOSGeom_createCollection_r(geos->handle, GEOS_GEOMETRYCOLLECTION, copies, count));
}

mz_shape mz_geos_polygon(mz_geos *geos, mz_ring ring)
{
    GEOSCoordSequence *points =
        geos->failed ? NULL : GEOSCoordSeq_create_r(geos->handle, ring.count + 1, 2);
    for (uint32_t i = 0; points && i <= ring.count; i++) {
        mz_point point = ring.points[i < ring.count ? i : 0];
        GEOSCoordSeq_setXY_r(geos->handle, points, i, point.x, point.y);
    }
    GEOSGeometry *shell = points ? GEOSGeom_createLinearRing_r(geos->handle, points) : NULL;
    return mz_geos_own(geos, shell ? GEOSGeom_createPolygon_r(geos->handle, shell, NULL, 0) : NULL);
}

mz_shape mz_geos_line(mz_geos *geos, const mz_point *points, uint32_t count)
{
    return MZ_GEOS(geos, Geom_createLineString,
                   GEOSCoordSeq_copyFromBuffer_r(geos->handle, &points->x, count, 0, 0));
}

mz_shape mz_geos_box(mz_geos *geos, mz_box box)
{
    return MZ_GEOS(geos, Geom_createRectangle, box.left, box.top, box.right, box.bottom);
}

int mz_geos_count(const mz_geos *geos, mz_shape shape)
{
    if (geos->failed || GEOSisEmpty_r(geos->handle, shape))
        return 0;
    return GEOSGetNumGeometries_r(geos->handle, shape);
}

mz_shape mz_geos_part(const mz_geos *geos, mz_shape shape, int index)
{
    return GEOSGetGeometryN_r(geos->handle, shape, index);
}

double mz_geos_area(const mz_geos *geos, mz_shape shape)
{
    double area = 0;
    if (!geos->failed)
        GEOSArea_r(geos->handle, shape, &area);
    return area;
}

mz_box mz_geos_bounds(const mz_geos *geos, mz_shape shape)
{
    mz_box box = {0};
    if (mz_geos_count(geos, shape) > 0)
        GEOSGeom_getExtent_r(geos->handle, shape, &box.left, &box.top, &box.right, &box.bottom);
    return box;
}

mz_ring mz_geos_points(mz_geos *geos, mz_shape line)
{
    const GEOSCoordSequence *sequence = line ? GEOSGeom_getCoordSeq_r(geos->handle, line) : NULL;
    unsigned count = 0;
    if (sequence)
        GEOSCoordSeq_getSize_r(geos->handle, sequence, &count);
    mz_point *points = mz_geos_take(geos, count, sizeof *points);
    if (!points || count == 0)
        return (mz_ring){0};
    GEOSCoordSeq_copyToBuffer_r(geos->handle, sequence, (double *)points, false, false);
    return (mz_ring){points, count};
}

mz_ring mz_geos_shell(mz_geos *geos, mz_shape polygon)
{
    mz_ring ring =
        mz_geos_points(geos, geos->failed ? NULL : GEOSGetExteriorRing_r(geos->handle, polygon));
    ring.count -= ring.count > 0;
    return ring;
}

const GEOSPreparedGeometry *mz_geos_prepare(mz_geos *geos, mz_shape shape)
{
    return geos->failed ? NULL : keep(geos, PREPARED, (void *)GEOSPrepare_r(geos->handle, shape));
}

bool mz_geos_meets_box(mz_geos *geos, const GEOSPreparedGeometry *prepared, mz_box box)
{
    mz_shape shape = mz_geos_box(geos, box);
    bool meets = shape && GEOSPreparedIntersects_r(geos->handle, prepared, shape) == 1;
    if (shape)
        release(geos, geos->owned.items[--geos->owned.count]);
    return meets;
}

mz_index mz_geos_index(mz_geos *geos, const mz_shape *shapes, size_t count)
{
    mz_index index = {.shapes = shapes, .found = mz_geos_take(geos, count, sizeof *index.found)};
    index.tree = keep(geos, TREE, GEOSSTRtree_create_r(geos->handle, 10));
    for (size_t i = 0; index.tree && i < count; i++)
        GEOSSTRtree_insert_r(geos->handle, index.tree, shapes[i], (void *)&shapes[i]);
    return index;
}

static void note_found(void *item, void *search)
{
    mz_index *index = search;
    index->found[index->found_count++] = (uint32_t)((const mz_shape *)item - index->shapes);
}

static int compare_numbers(const void *first, const void *second)
{
    return MZ_COMPARE(*(const uint32_t *)first, *(const uint32_t *)second);
}

void mz_geos_search(const mz_geos *geos, mz_index *index, mz_shape near)
{
    index->found_count = 0;
    if (geos->failed)
        return;
    GEOSSTRtree_query_r(geos->handle, index->tree, near, note_found, index);
    qsort(index->found, index->found_count, sizeof *index->found, compare_numbers);
}

mz_point mz_geos_probe(mz_geos *geos, mz_index *index, mz_shape polygon)
{
    mz_shape probe = MZ_GEOS(geos, PointOnSurface, polygon);
    mz_box at = mz_geos_bounds(geos, probe);
    mz_geos_search(geos, index, probe);
    return (mz_point){at.left, at.top};
}
