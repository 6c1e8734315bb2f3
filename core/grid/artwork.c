#include "artwork.h"

#include <stdlib.h>
#include <string.h>

mz_artwork *mz_artwork_new(mz_context *context)
{
    return mz_allocate(context, 1, sizeof(mz_artwork));
}

void mz_artwork_free(mz_artwork *artwork)
{
    if (artwork) {
        free(artwork->points.items);
        free(artwork->contours.items);
        free(artwork);
    }
}

bool mz_artwork_add(mz_context *context, mz_artwork *artwork, mz_contour contour,
                    const mz_point *points)
{
    if (contour.count < (contour.kind == MZ_PEN_LINE ? 2 : 3))
        return true;
    contour.first = (uint32_t)artwork->points.count;
    if (!MZ_MAKE_ROOM(context, &artwork->points, contour.count) ||
        !MZ_APPEND(context, &artwork->contours, contour))
        return false;
    memcpy(artwork->points.items + contour.first, points, contour.count * sizeof *points);
    artwork->points.count += contour.count;
    return true;
}

mz_artwork *mz_artwork_copy(mz_context *context, const mz_artwork *artwork)
{
    mz_artwork *copy = mz_artwork_new(context);
    for (size_t at = 0; copy && at < artwork->contours.count; at++) {
        mz_contour contour = artwork->contours.items[at];
        if (!mz_artwork_add(context, copy, contour, mz_contour_points(artwork, contour))) {
            mz_artwork_free(copy);
            return NULL;
        }
    }
    return copy;
}

void mz_include_artwork(mz_box *box, const mz_artwork *artwork)
{
    for (size_t at = 0; at < artwork->points.count; at++)
        mz_include(box, artwork->points.items[at]);
}
