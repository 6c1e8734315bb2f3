/* GEOS for the length of one job. The session owns every geometry made in it and frees them all at
 * its end. After a failure each call here gives NULL, so a chain of them needs one check. */
#ifndef MZ_GEOS_H
#define MZ_GEOS_H

#include "core/base/list.h"
#include "outline.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

typedef const GEOSGeometry *mz_shape;

/* All zeros is ready for mz_geos_begin. It must not move afterwards. */
typedef struct mz_geos {
    mz_context *context;
    GEOSContextHandle_t handle;
    MZ_LIST(struct mz_geos_item) owned;
    bool failed;
} mz_geos;

void mz_geos_begin(mz_geos *geos, mz_context *context);
void mz_geos_end(mz_geos *geos);

/* Zeroed memory that lasts as long as the session. */
void *mz_geos_take(mz_geos *geos, size_t count, size_t size);

/* Takes over the result of a GEOS call, which is NULL if that failed. */
mz_shape mz_geos_own(mz_geos *geos, GEOSGeometry *geometry);

/* Calls GEOS<name>_r, given that every shape among the arguments came from this session. */
#define MZ_GEOS(geos, name, ...) \
    ((geos)->failed ? NULL : mz_geos_own(geos, GEOS##name##_r((geos)->handle, __VA_ARGS__)))

/* Shapes being gathered into a collection. All zeros is an empty one. */
typedef MZ_LIST(mz_shape) mz_shapes;

void mz_geos_gather(mz_geos *geos, mz_shapes *list, mz_shape shape);

/* A collection of copies of the shapes. Frees the list. */
mz_shape mz_geos_collect(mz_geos *geos, mz_shapes *list);

mz_shape mz_geos_polygon(mz_geos *geos, mz_ring ring);
mz_shape mz_geos_line(mz_geos *geos, const mz_point *points, uint32_t count);
mz_shape mz_geos_box(mz_geos *geos, mz_box box);

/* The parts of a collection; any other shape is its own part. None if it is empty or NULL. */
int mz_geos_count(const mz_geos *geos, mz_shape shape);
mz_shape mz_geos_part(const mz_geos *geos, mz_shape shape, int index);

double mz_geos_area(const mz_geos *geos, mz_shape shape);
mz_box mz_geos_bounds(const mz_geos *geos, mz_shape shape); /* zeros if it is empty or NULL */

/* The points of a line or a ring. They last as long as the session. None after a failure. */
mz_ring mz_geos_points(mz_geos *geos, mz_shape line);

/* A polygon's outer ring, without the repeat of its first point. */
mz_ring mz_geos_shell(mz_geos *geos, mz_shape polygon);

/* A shape made ready for many tests. */
const GEOSPreparedGeometry *mz_geos_prepare(mz_geos *geos, mz_shape shape);

/* Whether it meets a box, which may be a single point. This leaves nothing in the session. */
bool mz_geos_meets_box(mz_geos *geos, const GEOSPreparedGeometry *prepared, mz_box box);

/* Finds shapes by their bounding boxes. */
typedef struct mz_index {
    GEOSSTRtree *tree;
    const mz_shape *shapes;
    uint32_t *found; /* by the last search, in rising order */
    uint32_t found_count;
} mz_index;

mz_index mz_geos_index(mz_geos *geos, const mz_shape *shapes, size_t count);
void mz_geos_search(const mz_geos *geos, mz_index *index, mz_shape near);

/* A point inside a polygon, at which the index is then searched. */
mz_point mz_geos_probe(mz_geos *geos, mz_index *index, mz_shape polygon);

#endif
