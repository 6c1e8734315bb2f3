/* Every loose end is bridged on trial. The bridges that do not part the outside from a large inside
 * are then taken away again. */
#include "gaps.h"

#include "thinning.h"

#include <mazefolio/sets.h>

#define WIDEST_GAP 0.1    /* of the drawing's side */
#define LEAST_SHUT 25.0   /* the area that a bridge shuts off, in squares of its length */
#define LEAST_SHARE 0.004 /* and in squares of the side */

enum { MOST_BRIDGES = 500 };

typedef struct bridge {
    mz_point from, to;
    uint32_t banks[2]; /* the pieces of paper on its two sides */
} bridge;

/* The ink ahead of a loose end that is nearest and most in line with it. Another end is likeliest.
 */
static bool find_bridge(mz_bitmap *bitmap, size_t end, bridge *found)
{
    mz_follow_from_end(bitmap, end, (size_t)fmax(0.02 * bitmap->side, 3 * bitmap->pen));
    mz_point from = mz_pixel_middle(bitmap, end);
    mz_point ahead =
        mz_minus(from, mz_pixel_middle(bitmap, bitmap->flood.queue[bitmap->flood.count - 1]));
    double reach = WIDEST_GAP * bitmap->side, least = INFINITY;
    int right = (int)fmin(bitmap->width - 1, from.x + reach);
    int bottom = (int)fmin(bitmap->height - 1, from.y + reach);
    for (int y = (int)fmax(0, from.y - reach); y <= bottom; y++) {
        for (int x = (int)fmax(0, from.x - reach); x <= right; x++) {
            size_t at = (size_t)y * (size_t)bitmap->width + (size_t)x;
            if (bitmap->marks[at] == MZ_PAPER || at == end)
                continue;
            mz_point step = mz_minus((mz_point){x + 0.5, y + 0.5}, from);
            double length = mz_length(step),
                   cosine = mz_dot(step, ahead) / length / mz_length(ahead);
            double cost = length * (3 - 2 * cosine) * (mz_is_loose_end(bitmap, at) ? 0.5 : 1);
            if (cosine > 0 && length <= reach && cost < least) {
                least = cost;
                *found = (bridge){from, .to = mz_plus(from, step)};
            }
        }
    }
    return least < INFINITY;
}

/* Only what lies between its two ends is changed. */
static void lay(mz_bitmap *bitmap, const bridge *own, uint8_t from, uint8_t to)
{
    int steps = (int)fmax(fabs(own->to.x - own->from.x), fabs(own->to.y - own->from.y));
    for (int step = 1; step < steps; step++) {
        uint8_t *mark =
            &bitmap->marks[mz_pixel_at(bitmap, mz_between(own->from, own->to, 1.0 * step / steps))];
        *mark = *mark == from ? to : *mark;
    }
}

static size_t find_bridges(mz_bitmap *bitmap, bridge *bridges)
{
    size_t count = 0;
    for (size_t at = 0; at < bitmap->area && count < MOST_BRIDGES; at++) {
        bool reached = !mz_is_loose_end(bitmap, at);
        for (size_t index = 0; index < count && !reached; index++)
            reached = mz_pixel_at(bitmap, bridges[index].to) == at;
        count += !reached && find_bridge(bitmap, at, &bridges[count]);
    }
    return count;
}

/* Numbers the pieces of paper from 1, which is the outside, and returns the next number. */
static uint32_t number_pieces(mz_bitmap *bitmap, uint32_t *pieces)
{
    uint32_t count = 1;
    mz_seek_pieces(bitmap, false);
    for (size_t at = 0; mz_next_piece(bitmap, &at); count++) {
        for (size_t index = 0; index < bitmap->flood.count; index++)
            pieces[bitmap->flood.queue[index]] = count;
    }
    return count;
}

bool mz_close_gaps(mz_bitmap *bitmap)
{
    enum { OUTSIDE = 1, ON_TRIAL = MZ_BLOB_INK + 1 };
    bridge bridges[MOST_BRIDGES] = {0}, *end = bridges + find_bridges(bitmap, bridges);
    if (end == bridges)
        return true;
    for (const bridge *own = bridges; own < end; own++)
        lay(bitmap, own, MZ_PAPER, ON_TRIAL);
    uint32_t *pieces = mz_take(bitmap->arena, bitmap->area, sizeof *pieces);
    if (!pieces)
        return false;
    uint32_t count = number_pieces(bitmap, pieces);
    double *areas = mz_take(bitmap->arena, count, sizeof *areas);
    mz_sets joined = {mz_take(bitmap->arena, count, sizeof *joined.links)};
    if (!areas || !joined.links)
        return false;

    for (bridge *own = bridges; own < end; own++) {
        mz_point middle = mz_between(own->from, own->to, 0.5), along = mz_minus(own->to, own->from);
        mz_point across = mz_times((mz_point){-along.y, along.x}, 1.7 / mz_length(along));
        own->banks[0] = pieces[mz_pixel_at(bitmap, mz_plus(middle, across))];
        own->banks[1] = pieces[mz_pixel_at(bitmap, mz_minus(middle, across))];
        if (own->banks[0] > OUTSIDE && own->banks[1] > OUTSIDE)
            mz_unite(joined, own->banks[0], own->banks[1]);
    }
    for (size_t at = 0; at < bitmap->area; at++) {
        if (pieces[at] > OUTSIDE)
            areas[mz_find(joined, pieces[at])]++;
    }
    for (const bridge *own = bridges; own < end; own++) {
        uint32_t inside = own->banks[own->banks[0] == OUTSIDE];
        double length = mz_distance(own->from, own->to);
        double least =
            fmax(LEAST_SHUT * length * length, LEAST_SHARE * bitmap->side * bitmap->side);
        bool parts = own->banks[0] == OUTSIDE || own->banks[1] == OUTSIDE;
        if (parts && areas[mz_find(joined, inside)] >= least)
            lay(bitmap, own, ON_TRIAL, MZ_LINE_INK);
    }
    for (const bridge *own = bridges; own < end; own++)
        lay(bitmap, own, ON_TRIAL, MZ_PAPER);
    mz_thin(bitmap);
    return true;
}
