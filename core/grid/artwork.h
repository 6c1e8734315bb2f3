/* Artwork: the drawing that a grid fills, as polylines. Its lines and blobs are walls. */
#ifndef MZ_ARTWORK_H
#define MZ_ARTWORK_H

#include "core/base/geometry.h"
#include "core/base/list.h"

typedef enum mz_contour_kind {
    MZ_PEN_LINE, /* the middle of a line; a loop ends with its first point */
    MZ_BLOB,     /* a ring of solid ink, such as an eye; a hole in one runs the other way round */
    MZ_TINT      /* a ring of colour; those of one colour in a row make one area, over the last */
} mz_contour_kind;

typedef struct mz_contour {
    mz_contour_kind kind;
    uint32_t color;        /* of a tint, as 0xRRGGBB */
    uint32_t first, count; /* among the points; a line has at least two, and a ring three */
} mz_contour;

typedef struct mz_artwork {
    MZ_LIST(mz_point) points;
    MZ_LIST(mz_contour) contours;
} mz_artwork;

mz_artwork *mz_artwork_new(mz_context *context);
void mz_artwork_free(mz_artwork *artwork); /* accepts NULL */

/* Adds a contour, whose `first` is set here, unless it has too few points. */
bool mz_artwork_add(mz_context *context, mz_artwork *artwork, mz_contour contour,
                    const mz_point *points);

mz_artwork *mz_artwork_copy(mz_context *context, const mz_artwork *artwork);

/* Widens a box to hold all of it. */
void mz_include_artwork(mz_box *box, const mz_artwork *artwork);

/* On a grid, points are rounded so, and a document holds them exactly in few digits. */
static inline mz_point mz_in_thousandths(mz_point point)
{
    return (mz_point){round(point.x * 1000) / 1000, round(point.y * 1000) / 1000};
}

static inline const mz_point *mz_contour_points(const mz_artwork *artwork, mz_contour contour)
{
    return artwork->points.items + contour.first;
}

/* A contour's count of segments, and the end of the one that starts at a point. */
static inline uint32_t mz_segment_count(mz_contour contour)
{
    return contour.count - (contour.kind == MZ_PEN_LINE);
}

static inline mz_point mz_segment_end(const mz_artwork *artwork, mz_contour contour, uint32_t at)
{
    return mz_contour_points(artwork, contour)[(at + 1) % contour.count];
}

#endif
