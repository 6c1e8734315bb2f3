#include "order.h"

#include "core/base/arena.h"

#include <mazefolio/bits.h>

/* How many buckets away the search goes. Beyond that it takes the first piece left, which bounds
 * the work when only a few, far apart, remain. */
enum { FARTHEST_RING = 24 };

enum { PIECES_AT_ONCE = 256 };

/* Where a piece begins in the path. */
typedef struct piece {
    uint32_t verb, point;
} piece;

/* Tip 2n is the start of piece n, and tip 2n + 1 its end. An entry holds all that the search needs
 * of a tip, since the pen wanders over far more memory than a processor's cache holds. */
typedef struct entry {
    mz_point point; /* infinitely far once its piece is taken */
    uint32_t tip;
    uint32_t mate; /* the entry of the piece's other tip */
} entry;

/* The entries of the tips in one square, the last tip first. They end where the next bucket's
 * begin. */
typedef struct bucket {
    uint32_t first;
    uint32_t left; /* how many are not yet taken */
} bucket;

typedef struct ordering {
    const mz_path *given;
    piece *pieces; /* with one more to mark the end */
    uint32_t count;
    uint64_t *taken;
    uint32_t first_left; /* no piece before this is left */

    entry *entries;
    bucket *buckets; /* row by row, with one more to mark the end */
    int columns, rows;
    mz_point corner, pen;
    double step, per_step;
} ordering;

/* The best entry found so far, and the square of its distance from the pen. */
typedef struct search {
    uint32_t nearest;
    double square;
} search;

/* Whether a piece that is entered at this tip runs backwards. A closed one never does. */
static inline bool is_backwards(const ordering *work, uint32_t tip)
{
    return tip % 2 & (work->given->verbs[work->pieces[tip / 2 + 1].verb - 1] != MZ_CLOSE);
}

static inline mz_point tip_point(const ordering *work, uint32_t tip)
{
    uint32_t backwards = is_backwards(work, tip);
    return work->given->points[work->pieces[tip / 2 + backwards].point - backwards];
}

static inline bucket *bucket_at(const ordering *work, mz_point point)
{
    mz_point at = mz_times(mz_minus(point, work->corner), work->per_step);
    return &work->buckets[(ptrdiff_t)at.y * work->columns + (ptrdiff_t)at.x];
}

__attribute__((noinline)) static bool list_pieces(mz_arena *arena, ordering *work)
{
    const uint8_t *verbs = work->given->verbs;
    uint32_t verb_count = (uint32_t)work->given->verb_count, count = 0, point = 0;
    for (uint32_t verb = 0; verb < verb_count; verb++)
        count += verbs[verb] == MZ_MOVE;
    work->count = count;
    work->taken = mz_take(arena, mz_bit_words(count), sizeof *work->taken);
    piece *next = work->pieces = mz_take(arena, count + 1, sizeof *work->pieces);
    if (arena->failed)
        return false;
    /* Every verb is written down, and only a move is kept. That needs no branch. */
    for (uint32_t verb = 0; verb < verb_count; verb++) {
        *next = (piece){verb, point};
        next += verbs[verb] == MZ_MOVE;
        point += (uint32_t)mz_verb_points(verbs[verb]);
    }
    *next = (piece){verb_count, point};
    return true;
}

/* There are about as many buckets as pieces. */
__attribute__((noinline)) static bool fill_buckets(mz_arena *arena, ordering *work)
{
    uint32_t tips = 2 * work->count;
    mz_box box = MZ_EMPTY_BOX;
    for (uint32_t tip = 0; tip < tips; tip++)
        mz_include(&box, tip_point(work, tip));
    double width = box.right - box.left + 1, height = box.bottom - box.top + 1;
    work->pen = work->corner = (mz_point){box.left, box.top};
    work->step = fmax(sqrt(width * height / work->count), fmax(width, height) / work->count);
    work->per_step = 1 / work->step;
    work->columns = (int)(width / work->step) + 1;
    work->rows = (int)(height / work->step) + 1;
    size_t total = (size_t)work->columns * (size_t)work->rows;
    work->buckets = mz_take(arena, total + 1, sizeof *work->buckets);
    work->entries = mz_take(arena, tips, sizeof *work->entries);
    if (arena->failed)
        return false;

    for (uint32_t tip = 0; tip < tips; tip++)
        bucket_at(work, tip_point(work, tip))->left++;
    uint32_t end = 0;
    for (size_t index = 0; index <= total; index++)
        work->buckets[index].first = end += work->buckets[index].left;
    for (uint32_t tip = 0; tip < tips; tip += 2) {
        mz_point from = tip_point(work, tip), to = tip_point(work, tip + 1);
        uint32_t one = --bucket_at(work, from)->first;
        uint32_t other = --bucket_at(work, to)->first;
        work->entries[one] = (entry){from, tip, other};
        work->entries[other] = (entry){to, tip + 1, one};
    }
    return true;
}

static inline void search_bucket(const ordering *work, search *best, int column, int row)
{
    if (column < 0 || row < 0 || column >= work->columns || row >= work->rows)
        return;
    const bucket *own = &work->buckets[(ptrdiff_t)row * work->columns + column];
    if (own->left == 0)
        return;
    for (uint32_t index = own->first; index < own[1].first; index++) {
        mz_point way = mz_minus(work->entries[index].point, work->pen);
        double square = mz_dot(way, way);
        best->nearest += (index - best->nearest) * (square < best->square);
        best->square = square < best->square ? square : best->square;
    }
}

static uint32_t first_entry_left(ordering *work)
{
    while (mz_bit(work->taken, work->first_left))
        work->first_left++;
    uint32_t tip = 2 * work->first_left, index = bucket_at(work, tip_point(work, tip))->first;
    while (work->entries[index].tip != tip)
        index++;
    return index;
}

static uint32_t nearest_entry(ordering *work)
{
    int column = (int)((work->pen.x - work->corner.x) / work->step);
    int row = (int)((work->pen.y - work->corner.y) / work->step);
    search best = {MZ_NONE, INFINITY};
    search_bucket(work, &best, column, row);
    for (int ring = 1; ring <= FARTHEST_RING && (ring == 1 || best.nearest == MZ_NONE); ring++) {
        for (int along = -ring; along < ring; along++) {
            search_bucket(work, &best, column + along, row - ring);
            search_bucket(work, &best, column + ring, row + along);
            search_bucket(work, &best, column - along, row + ring);
            search_bucket(work, &best, column - ring, row - along);
        }
    }
    return best.nearest != MZ_NONE ? best.nearest : first_entry_left(work);
}

static void remove_entry(const ordering *work, entry *own)
{
    bucket_at(work, own->point)->left--;
    own->point.x = INFINITY;
}

/* Moves the pen through the nearest piece, and returns the tip where it came in. */
static uint32_t take_nearest(ordering *work)
{
    entry *near = &work->entries[nearest_entry(work)], *far = &work->entries[near->mate];
    work->pen = far->point;
    remove_entry(work, near);
    remove_entry(work, far);
    mz_set_bit(work->taken, near->tip / 2);
    __builtin_prefetch(&work->pieces[near->tip / 2]);
    return near->tip;
}

__attribute__((always_inline)) static inline void prefetch_piece(const ordering *work, uint32_t tip)
{
    const piece *own = &work->pieces[tip / 2];
    __builtin_prefetch(&work->given->verbs[own->verb]);
    __builtin_prefetch(&work->given->points[own->point]);
    __builtin_prefetch(&work->given->points[own[1].point - 1]);
}

/* Backwards, a piece has its points in reverse, and the verbs after its move in reverse. */
__attribute__((noinline)) static void copy_piece(const ordering *work, uint32_t tip, mz_path *to)
{
    const piece *own = &work->pieces[tip / 2];
    ptrdiff_t verbs = own[1].verb - own->verb, points = own[1].point - own->point;
    if (!mz_path_make_room(to, (size_t)verbs, (size_t)points))
        return;
    ptrdiff_t backwards = is_backwards(work, tip), way = 1 - 2 * backwards;
    const uint8_t *from_verbs = work->given->verbs + own[backwards].verb;
    const mz_point *from_points = work->given->points + own[backwards].point - backwards;
    uint8_t *to_verbs = to->verbs + to->verb_count;
    mz_point *to_points = to->points + to->point_count;
    to_verbs[0] = MZ_MOVE;
    for (ptrdiff_t step = 1; step < verbs; step++)
        to_verbs[step] = from_verbs[way * step];
    for (ptrdiff_t step = 0; step < points; step++)
        to_points[step] = from_points[way * step];
    to->verb_count += (size_t)verbs;
    to->point_count += (size_t)points;
}

bool mz_order_pieces(mz_context *context, const mz_path *path, mz_path_sink *sink, void *data)
{
    MZ_LOCAL_ARENA(arena, context);
    ordering work = {.given = path};
    bool well = list_pieces(&arena, &work) && (work.count == 0 || fill_buckets(&arena, &work));
    mz_path few = {.context = context};
    for (uint32_t done = 0; well && done < work.count; done += PIECES_AT_ONCE) {
        uint32_t tips[PIECES_AT_ONCE], count = 0;
        for (; count < PIECES_AT_ONCE && done + count < work.count; count++)
            tips[count] = take_nearest(&work);
        for (uint32_t index = 0; index < count; index++)
            prefetch_piece(&work, tips[index]);
        few.verb_count = few.point_count = 0;
        for (uint32_t index = 0; index < count; index++)
            copy_piece(&work, tips[index], &few);
        well = !few.failed && sink(data, &few);
    }
    mz_path_clear(&few);
    return well;
}
