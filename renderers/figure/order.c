/* Ordering a path for a plotter: after each piece, the one with the nearest end comes next. */
#include "core/base/list.h"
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

/* Tip 2n is the start of piece n, and tip 2n + 1 its end. Square buckets hold the tips in them. */
typedef struct ordering {
    mz_path given;
    MZ_LIST(piece) pieces; /* with one more to mark the end */
    uint32_t count;
    uint32_t *buckets;
    int columns, rows;
    mz_point corner, pen;
    double step;
    uint32_t nearest; /* the best tip found so far */
    double square;    /* of its distance from the pen */
} ordering;

/* Whether a piece that is entered at this tip runs backwards. A closed one never does. */
static bool is_backwards(const ordering *work, uint32_t tip)
{
    return tip % 2 && work->given.verbs[work->pieces.items[tip / 2 + 1].verb - 1] != MZ_CLOSE;
}

static mz_point tip_point(const ordering *work, uint32_t tip)
{
    const piece *own = &work->pieces.items[tip / 2];
    return work->given.points[is_backwards(work, tip) ? own[1].point - 1 : own->point];
}

static bool list_pieces(mz_context *context, ordering *work)
{
    uint32_t verb = 0, point = 0;
    for (; verb < work->given.verb_count; verb++) {
        if (work->given.verbs[verb] == MZ_MOVE &&
            !MZ_APPEND(context, &work->pieces, (piece){.verb = verb, .point = point}))
            return false;
        point += (uint32_t)mz_verb_points(work->given.verbs[verb]);
    }
    work->count = (uint32_t)work->pieces.count;
    return MZ_APPEND(context, &work->pieces, (piece){.verb = verb, .point = point});
}

static bool fill_buckets(mz_context *context, ordering *work)
{
    mz_box box = MZ_EMPTY_BOX;
    for (uint32_t tip = 0; tip < 2 * work->count; tip++)
        mz_include(&box, tip_point(work, tip));
    double width = box.right - box.left + 1, height = box.bottom - box.top + 1;
    work->pen = work->corner = (mz_point){box.left, box.top};
    work->step = fmax(sqrt(width * height / work->count), fmax(width, height) / work->count);
    work->columns = (int)(width / work->step) + 1;
    work->rows = (int)(height / work->step) + 1;
    size_t total = (size_t)work->columns * (size_t)work->rows;
    work->buckets = mz_allocate(context, total, sizeof(uint32_t));
    if (!work->buckets)
        return false;
    memset(work->buckets, 0xff, total * sizeof(uint32_t)); /* MZ_NONE in each */
    for (uint32_t tip = 0; tip < 2 * work->count; tip++) {
        mz_point at = mz_times(mz_minus(tip_point(work, tip), work->corner), 1 / work->step);
        uint32_t *bucket = &work->buckets[(size_t)at.y * (size_t)work->columns + (size_t)at.x];
        work->pieces.items[tip / 2].next[tip % 2] = *bucket;
        *bucket = tip;
    }
    return true;
}

/* Also unlinks the tips of pieces already taken. */
static void search_bucket(ordering *work, int column, int row)
{
    if (column < 0 || row < 0 || column >= work->columns || row >= work->rows)
        return;
    uint32_t *link = &work->buckets[(size_t)row * (size_t)work->columns + (size_t)column];
    while (*link != MZ_NONE) {
        piece *own = &work->pieces.items[*link / 2];
        if (own->taken) {
            *link = own->next[*link % 2];
            continue;
        }
        mz_point way = mz_minus(tip_point(work, *link), work->pen);
        if (mz_dot(way, way) < work->square) {
            work->nearest = *link;
            work->square = mz_dot(way, way);
        }
        link = &own->next[*link % 2];
    }
}

static uint32_t nearest_tip(ordering *work, uint32_t otherwise)
{
    int column = (int)((work->pen.x - work->corner.x) / work->step);
    int row = (int)((work->pen.y - work->corner.y) / work->step);
    work->nearest = otherwise;
    work->square = INFINITY;
    search_bucket(work, column, row);
    for (int ring = 1; ring <= FARTHEST_RING && (ring == 1 || work->square == INFINITY); ring++) {
        for (int along = -ring; along < ring; along++) {
            search_bucket(work, column + along, row - ring);
            search_bucket(work, column + ring, row + along);
            search_bucket(work, column - along, row + ring);
            search_bucket(work, column - ring, row - along);
        }
    }
    return work->nearest;
}

/* Backwards, a piece has its points in reverse, and the verbs after its move in reverse. */
static void take_piece(ordering *work, uint32_t tip, mz_path *to)
{
    piece *own = &work->pieces.items[tip / 2];
    bool backwards = is_backwards(work, tip);
    to->verbs[to->verb_count++] = MZ_MOVE;
    for (uint32_t step = 1; own->verb + step < own[1].verb; step++)
        to->verbs[to->verb_count++] =
            work->given.verbs[backwards ? own[1].verb - step : own->verb + step];
    for (uint32_t step = 0; own->point + step < own[1].point; step++)
        to->points[to->point_count++] =
            work->given.points[backwards ? own[1].point - 1 - step : own->point + step];
    own->taken = true;
    work->pen = tip_point(work, tip ^ 1);
}

bool mz_path_order(mz_path *path)
{
    if (path->failed || path->verb_count == 0)
        return !path->failed;
    ordering work = {.given.context = path->context};
    mz_path_copy(&work.given, path);
    path->verb_count = path->point_count = 0;
    path->failed = work.given.failed || !list_pieces(path->context, &work) ||
                   !fill_buckets(path->context, &work);
    for (uint32_t step = 0, first_left = 0; step < work.count && !path->failed; step++) {
        while (work.pieces.items[first_left].taken)
            first_left++;
        take_piece(&work, nearest_tip(&work, 2 * first_left), path);
        path->failed = mz_time_to_stop(path->context, step);
    }
    mz_path_clear(&work.given);
    free(work.pieces.items);
    free(work.buckets);
    return !path->failed;
}
