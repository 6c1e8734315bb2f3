#include "order.h"

#include "core/base/arena.h"

#include <string.h>

enum { PIECES_AT_ONCE = 256 };

/* Where a piece begins in the path. */
typedef struct piece {
    uint32_t verb, point;
} piece;

/* A point, from the top left corner of all the tips. It is exact enough to tell which is nearer. */
typedef struct position {
    float x, y;
} position;

/* Tip 2n is the start of piece n, and tip 2n + 1 its end. The pen wanders over far more memory than
 * a cache holds, so a tip's entry is small, and has all that the search needs. */
typedef struct entry {
    position at; /* infinitely far once its piece is taken */
    uint32_t tip;
    uint32_t mate; /* the entry of the piece's other tip */
} entry;

typedef struct ordering {
    const mz_path *given;
    piece *pieces; /* with one more to mark the end */
    uint32_t count;

    entry *entries;    /* sorted into square buckets, row by row */
    uint32_t *buckets; /* the first entry of each, with one more to mark the end */
    int columns, rows;
    mz_point corner;
    float step, per_step; /* the side of a bucket, and its inverse */
    position pen;
} ordering;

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

static inline position position_of(const ordering *work, mz_point point)
{
    return (position){(float)(point.x - work->corner.x), (float)(point.y - work->corner.y)};
}

/* The column of the buckets at an x, or their row at a y. */
static inline int lane_at(const ordering *work, float coordinate)
{
    return (int)(coordinate * work->per_step);
}

static inline uint32_t *bucket_at(const ordering *work, position at)
{
    return &work->buckets[(ptrdiff_t)lane_at(work, at.y) * work->columns + lane_at(work, at.x)];
}

static bool list_pieces(mz_arena *arena, ordering *work)
{
    const uint8_t *verbs = work->given->verbs;
    uint32_t verb_count = (uint32_t)work->given->verb_count, count = 0, point = 0;
    for (uint32_t verb = 0; verb < verb_count; verb++)
        count += verbs[verb] == MZ_MOVE;
    work->count = count;
    piece *next = work->pieces = mz_take(arena, count + 1, sizeof *work->pieces);
    if (!next)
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
static void size_buckets(ordering *work)
{
    mz_box box = MZ_EMPTY_BOX;
    for (uint32_t tip = 0; tip < 2 * work->count; tip++)
        mz_include(&box, tip_point(work, tip));
    double width = box.right - box.left + 1, height = box.bottom - box.top + 1;
    work->corner = (mz_point){box.left, box.top};
    work->step = (float)fmax(sqrt(width * height / work->count), fmax(width, height) / work->count);
    work->per_step = 1 / work->step;
    position last = position_of(work, (mz_point){box.right, box.bottom});
    work->columns = lane_at(work, last.x) + 1;
    work->rows = lane_at(work, last.y) + 1;
}

static bool fill_buckets(mz_arena *arena, ordering *work)
{
    size_buckets(work);
    uint32_t tips = 2 * work->count;
    size_t total = (size_t)work->columns * (size_t)work->rows;
    work->buckets = mz_take(arena, total + 1, sizeof *work->buckets);
    work->entries = mz_take(arena, tips, sizeof *work->entries);
    if (arena->failed)
        return false;
    for (uint32_t tip = 0; tip < tips; tip++)
        ++*bucket_at(work, position_of(work, tip_point(work, tip)));
    for (size_t index = 0; index < total; index++)
        work->buckets[index + 1] += work->buckets[index];
    for (uint32_t tip = 0; tip < tips; tip += 2) {
        position from = position_of(work, tip_point(work, tip));
        position to = position_of(work, tip_point(work, tip + 1));
        uint32_t end = --*bucket_at(work, to);
        uint32_t start = --*bucket_at(work, from);
        work->entries[start] = (entry){from, tip, end};
        work->entries[end] = (entry){to, tip + 1, start};
    }
    return true;
}

/* How good a tip is, as one number, so that the least is found without a branch. First comes the
 * square of its distance, for the bits of floats that are not negative sort as their values do.
 * Then a start beats an end, since walls mostly run right and down and so need no minus signs. Last
 * comes the entry itself. */
static inline uint64_t rank_of(float square, uint32_t tip, uint32_t index)
{
    uint32_t bits;
    memcpy(&bits, &square, sizeof bits);
    return (uint64_t)bits << 32 | tip << 31 | index;
}

static inline int clamped_lane(const ordering *work, float coordinate, int count)
{
    int lane = lane_at(work, coordinate);
    return lane < 0 ? 0 : lane < count ? lane : count - 1;
}

/* The least rank in the buckets that come within `reach` of the pen, across and down. */
static inline uint64_t search_round_pen(const ordering *work, float reach)
{
    position pen = work->pen;
    int left = clamped_lane(work, pen.x - reach, work->columns);
    int right = clamped_lane(work, pen.x + reach, work->columns);
    int top = clamped_lane(work, pen.y - reach, work->rows);
    int bottom = clamped_lane(work, pen.y + reach, work->rows);
    uint64_t best = UINT64_MAX;
    for (ptrdiff_t row = top; row <= bottom; row++) {
        const uint32_t *buckets = &work->buckets[row * work->columns];
        for (uint32_t index = buckets[left]; index < buckets[right + 1]; index++) {
            const entry *own = &work->entries[index];
            float across = own->at.x - pen.x, down = own->at.y - pen.y;
            uint64_t rank = rank_of(across * across + down * down, own->tip, index);
            best = rank < best ? rank : best;
        }
    }
    return best;
}

/* A wide search happens only where all round the pen is taken, and so never twice in one place.
 * The searches of each reach therefore cover the drawing only a few times in all. */
static uint32_t nearest_entry(const ordering *work)
{
    float reach = work->step;
    uint64_t best;
    while ((best = search_round_pen(work, reach)) > rank_of(reach * reach, 1, INT32_MAX))
        reach *= 2;
    return best & INT32_MAX;
}

/* Moves the pen through the nearest piece, and returns the tip where it came in. */
static uint32_t take_nearest(ordering *work)
{
    entry *near = &work->entries[nearest_entry(work)], *far = &work->entries[near->mate];
    work->pen = far->at;
    near->at.x = far->at.x = INFINITY;
    return near->tip;
}

/* Backwards, a piece has its points in reverse, and the verbs after its move in reverse. */
static void copy_piece(const ordering *work, uint32_t tip, mz_path *to)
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

/* Makes `few` the next pieces. Each loop asks for the memory that the one after it reads. */
static void take_pieces(ordering *work, uint32_t count, mz_path *few)
{
    uint32_t tips[PIECES_AT_ONCE];
    for (uint32_t index = 0; index < count; index++) {
        tips[index] = take_nearest(work);
        __builtin_prefetch(&work->pieces[tips[index] / 2]);
    }
    for (uint32_t index = 0; index < count; index++) {
        const piece *own = &work->pieces[tips[index] / 2];
        __builtin_prefetch(&work->given->verbs[own->verb]);
        __builtin_prefetch(&work->given->points[own->point]);
        __builtin_prefetch(&work->given->points[own[1].point - 1]);
    }
    few->verb_count = few->point_count = 0;
    for (uint32_t index = 0; index < count; index++)
        copy_piece(work, tips[index], few);
}

bool mz_order_pieces(mz_context *context, const mz_path *path, mz_path_sink *sink, void *data)
{
    MZ_LOCAL_ARENA(arena, context);
    ordering work = {.given = path};
    bool well = list_pieces(&arena, &work) && (work.count == 0 || fill_buckets(&arena, &work));
    mz_path few = {.context = context};
    for (uint32_t left = work.count; well && left > 0;) {
        uint32_t count = left < PIECES_AT_ONCE ? left : PIECES_AT_ONCE;
        take_pieces(&work, count, &few);
        left -= count;
        well = !few.failed && sink(data, &few);
    }
    mz_path_clear(&few);
    return well;
}
