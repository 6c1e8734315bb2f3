/* Ordering a path for a plotter: after each piece, the one with the nearest end comes next. */
#include "path.h"

#include <stdlib.h>
#include <string.h>

/* How many buckets away the search goes. Beyond that it takes the first piece left, which bounds
 * the work when only a few, far apart, remain. */
enum { FARTHEST_RING = 24 };

typedef struct piece {
    uint32_t verb, point; /* where it begins in the path */
    uint32_t next[2];     /* the next tip in the bucket of each of its own two */
    bool taken;
} piece;

/* Tip 2n is the start of piece n, and tip 2n + 1 its end. */
typedef struct atlas {
    const mz_path *path;
    piece *pieces; /* with one more to mark the end */
    uint32_t count;
    uint32_t *buckets;
    int columns, rows;
    mz_point corner;
    double step;
} atlas;

static bool is_closed(const atlas *map, uint32_t index)
{
    return map->path->verbs[map->pieces[index + 1].verb - 1] == MZ_CLOSE;
}

static mz_point tip_point(const atlas *map, uint32_t tip)
{
    const piece *own = &map->pieces[tip / 2];
    return map->path->points[tip % 2 && !is_closed(map, tip / 2) ? own[1].point - 1 : own->point];
}

static bool list_pieces(atlas *map)
{
    const mz_path *path = map->path;
    for (size_t index = 0; index < path->verb_count; index++)
        map->count += path->verbs[index] == MZ_MOVE;
    map->pieces = mz_allocate(path->context, map->count + 1, sizeof(piece));
    if (!map->pieces)
        return false;
    uint32_t count = 0, point = 0;
    for (uint32_t index = 0; index < path->verb_count; index++) {
        if (path->verbs[index] == MZ_MOVE)
            map->pieces[count++] = (piece){.verb = index, .point = point};
        point += (uint32_t)mz_verb_points(path->verbs[index]);
    }
    map->pieces[count] = (piece){.verb = (uint32_t)path->verb_count, .point = point};
    return true;
}

static bool fill_buckets(atlas *map)
{
    mz_box box = MZ_EMPTY_BOX;
    for (uint32_t tip = 0; tip < 2 * map->count; tip++)
        mz_include(&box, tip_point(map, tip));
    double width = box.right - box.left + 1, height = box.bottom - box.top + 1;
    map->corner = (mz_point){box.left, box.top};
    map->step = fmax(sqrt(width * height / map->count), fmax(width, height) / map->count);
    map->columns = (int)(width / map->step) + 1;
    map->rows = (int)(height / map->step) + 1;
    size_t total = (size_t)map->columns * (size_t)map->rows;
    map->buckets = mz_allocate(map->path->context, total, sizeof(uint32_t));
    if (!map->buckets)
        return false;
    memset(map->buckets, 0xff, total * sizeof(uint32_t)); /* MZ_NONE in each */
    for (uint32_t tip = 0; tip < 2 * map->count; tip++) {
        mz_point at = mz_times(mz_minus(tip_point(map, tip), map->corner), 1 / map->step);
        uint32_t *bucket = &map->buckets[(size_t)at.y * (size_t)map->columns + (size_t)at.x];
        map->pieces[tip / 2].next[tip % 2] = *bucket;
        *bucket = tip;
    }
    return true;
}

typedef struct search {
    mz_point pen;
    uint32_t tip;
    double square; /* of its distance */
} search;

/* Also unlinks the tips of pieces already taken. */
static void search_bucket(atlas *map, int column, int row, search *best)
{
    if (column < 0 || row < 0 || column >= map->columns || row >= map->rows)
        return;
    uint32_t *link = &map->buckets[(size_t)row * (size_t)map->columns + (size_t)column];
    while (*link != MZ_NONE) {
        piece *own = &map->pieces[*link / 2];
        if (own->taken) {
            *link = own->next[*link % 2];
            continue;
        }
        mz_point way = mz_minus(tip_point(map, *link), best->pen);
        if (mz_dot(way, way) < best->square)
            *best = (search){best->pen, *link, mz_dot(way, way)};
        link = &own->next[*link % 2];
    }
}

static uint32_t nearest_tip(atlas *map, mz_point pen)
{
    search best = {pen, MZ_NONE, INFINITY};
    int column = (int)((pen.x - map->corner.x) / map->step);
    int row = (int)((pen.y - map->corner.y) / map->step);
    search_bucket(map, column, row, &best);
    for (int ring = 1; ring <= FARTHEST_RING && (ring == 1 || best.tip == MZ_NONE); ring++) {
        for (int along = -ring; along < ring; along++) {
            search_bucket(map, column + along, row - ring, &best);
            search_bucket(map, column + ring, row + along, &best);
            search_bucket(map, column - along, row + ring, &best);
            search_bucket(map, column - ring, row - along, &best);
        }
    }
    return best.tip;
}

/* Backwards, a piece has its points in reverse, and the verbs after its move in reverse. */
static void copy_piece(const atlas *map, uint32_t tip, mz_path *to)
{
    const piece *own = &map->pieces[tip / 2];
    bool backwards = tip % 2 && !is_closed(map, tip / 2);
    to->verbs[to->verb_count++] = MZ_MOVE;
    for (uint32_t step = 1; own->verb + step < own[1].verb; step++)
        to->verbs[to->verb_count++] =
            map->path->verbs[backwards ? own[1].verb - step : own->verb + step];
    for (uint32_t step = 0; own->point + step < own[1].point; step++)
        to->points[to->point_count++] =
            map->path->points[backwards ? own[1].point - 1 - step : own->point + step];
}

static bool tour(atlas *map, mz_path *to)
{
    mz_point pen = map->corner;
    for (uint32_t step = 0, first_left = 0; step < map->count; step++) {
        if (mz_time_to_stop(to->context, step))
            return false;
        while (map->pieces[first_left].taken)
            first_left++;
        uint32_t tip = nearest_tip(map, pen);
        tip = tip == MZ_NONE ? 2 * first_left : tip;
        map->pieces[tip / 2].taken = true;
        copy_piece(map, tip, to);
        pen = tip_point(map, tip ^ 1);
    }
    return true;
}

bool mz_path_order(mz_path *path)
{
    if (path->failed || path->verb_count == 0)
        return !path->failed;
    atlas map = {.path = path};
    mz_path ordered = {
        .context = path->context,
        .verbs = mz_allocate(path->context, path->verb_count, sizeof *path->verbs),
        .points = mz_allocate(path->context, path->point_count, sizeof *path->points),
        .verb_capacity = path->verb_count,
        .point_capacity = path->point_count,
    };
    bool done = ordered.verbs && ordered.points && list_pieces(&map) && fill_buckets(&map) &&
                tour(&map, &ordered);
    free(map.pieces);
    free(map.buckets);
    mz_path_clear(done ? path : &ordered);
    if (done)
        *path = ordered;
    return done;
}
