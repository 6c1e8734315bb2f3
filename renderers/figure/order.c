#include "order.h"

#include "buckets.h"

#include <string.h>

enum { PIECES_AT_ONCE = 256 };

/* A large maze's pieces come in the order of its rows, so a run of them is a band of the drawing.
 * One band at a time fits a cache, but the edges of thin ones would lengthen the pen's way. */
enum { LEAST_IN_BAND = 32768, MOST_BANDS = 8 };

/* In a path of many pieces, only hops as long as so many buckets are worth the time to shorten. */
enum { MANY_PIECES = 4096 };
static const float LONG_HOP = 3;

/* Where a piece begins in the path. */
typedef struct piece {
    uint32_t verb, point;
} piece;

/* Tip 2n is the start of piece n, and tip 2n + 1 its end. */
typedef struct ordering {
    const mz_path *given;
    piece *pieces; /* with one more to mark the end */
    uint32_t count;

    /* An entry's id is its tip, and its mate is the entry of the piece's other tip. So a search
     * reads nothing of the path. The entries of a piece that is taken move infinitely far. */
    mz_buckets tips;
    mz_entry pen;
} ordering;

/* A piece as the pen draws it, from one tip to the other. */
typedef struct visit {
    mz_entry in, out;
} visit;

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

static inline mz_entry entry_of(const ordering *work, uint32_t tip)
{
    mz_entry entry = mz_entry_at(&work->tips, tip_point(work, tip));
    entry.id = tip;
    return entry;
}

static inline float square_between(const mz_entry *one, const mz_entry *other)
{
    float across = one->x - other->x, down = one->y - other->y;
    return across * across + down * down;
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
static bool fill_buckets(mz_arena *arena, ordering *work)
{
    uint32_t count = 2 * work->count;
    mz_box box = MZ_EMPTY_BOX;
    for (uint32_t tip = 0; tip < count; tip++)
        mz_include(&box, tip_point(work, tip));
    double area = (box.right - box.left + 1) * (box.bottom - box.top + 1);
    mz_buckets *tips = &work->tips;
    *tips = mz_bare_buckets(arena, box, sqrt(area / work->count), count);
    if (arena->failed)
        return false;
    for (uint32_t tip = 0; tip < count; tip++)
        tips->starts[mz_bucket_of(tips, entry_of(work, tip))]++;
    for (size_t bucket = 0; bucket < mz_bucket_count(tips); bucket++)
        tips->starts[bucket + 1] += tips->starts[bucket];
    for (uint32_t tip = 0; tip < count; tip += 2) {
        mz_entry start = entry_of(work, tip), end = entry_of(work, tip + 1);
        start.mate = --tips->starts[mz_bucket_of(tips, end)];
        end.mate = --tips->starts[mz_bucket_of(tips, start)];
        tips->entries[end.mate] = start;
        tips->entries[start.mate] = end;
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

/* A wide search happens only where all round the pen is taken, and so never twice in one place.
 * The searches of each reach therefore cover the drawing only a few times in all. */
static mz_entry *nearest_entry(const ordering *work)
{
    const mz_buckets *tips = &work->tips;
    uint64_t best = UINT64_MAX;
    float reach = 0.5F / tips->density;
    while (best > rank_of(reach * reach, 1, INT32_MAX)) {
        reach *= 2;
        MZ_EACH_NEAR (own, tips, work->pen, reach) {
            uint64_t rank =
                rank_of(square_between(own, &work->pen), own->id, (uint32_t)(own - tips->entries));
            best = rank < best ? rank : best;
        }
    }
    return &tips->entries[best & INT32_MAX];
}

/* Moves the pen through the nearest piece. */
static visit take_nearest(ordering *work)
{
    mz_entry *near = nearest_entry(work), *far = &work->tips.entries[near->mate];
    visit own = {*near, *far};
    work->pen = *far;
    near->x = far->x = INFINITY;
    return own;
}

static void reverse(visit *first, visit *last)
{
    for (; first <= last; first++, last--) {
        visit one = *first, other = *last;
        *first = (visit){other.out, other.in};
        *last = (visit){one.out, one.in};
    }
}

/* A hop is the pen's way from a visit to the next. Drawing all between two hops backwards replaces
 * them with two others, which is the 2-opt move of a travelling salesman. This makes the best such
 * move for one hop, or returns false if none saves anything. */
static bool shorten_hop(visit *visits, uint32_t count, uint32_t hop)
{
    const mz_entry *from = &visits[hop].out, *to = &visits[hop + 1].in;
    float square = square_between(from, to), length = sqrtf(square), best_gain = length / 1000;
    uint32_t best = hop;
    for (uint32_t other = 0; other + 1 < count; other++) {
        const mz_entry *out = &visits[other].out, *in = &visits[other + 1].in;
        float one = square_between(from, out), two = square_between(to, in);
        if ((one >= square && two >= square) || other == hop)
            continue;
        /* The other hop counts a little short, so that rounding cannot pass for a gain. */
        float gain = length + 0.999F * sqrtf(square_between(out, in)) - sqrtf(one) - sqrtf(two);
        if (gain > best_gain) {
            best_gain = gain;
            best = other;
        }
    }
    reverse(&visits[(best < hop ? best : hop) + 1], &visits[best < hop ? hop : best]);
    return best != hop;
}

/* Going always to the nearest piece strands the pen now and then. */
static void shorten_hops(const ordering *work, visit *visits, uint32_t count)
{
    float least = work->count > MANY_PIECES ? LONG_HOP / work->tips.density : 0;
    for (uint32_t hop = 0; hop + 1 < count;) {
        bool long_hop = square_between(&visits[hop].out, &visits[hop + 1].in) > least * least;
        if (!long_hop || !shorten_hop(visits, count, hop))
            hop++;
    }
}

/* Backwards, a piece has its points in reverse, and the verbs after its move in reverse. */
static void copy_piece(const ordering *work, uint32_t tip, mz_path *to)
{
    const piece *own = &work->pieces[tip / 2];
    ptrdiff_t verbs = own[1].verb - own->verb, points = own[1].point - own->point;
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
    visit visits[PIECES_AT_ONCE];
    for (uint32_t index = 0; index < count; index++) {
        visits[index] = take_nearest(work);
        __builtin_prefetch(&work->pieces[visits[index].in.id / 2]);
    }
    shorten_hops(work, visits, count);
    size_t verbs = 0, points = 0;
    for (uint32_t index = 0; index < count; index++) {
        const piece *own = &work->pieces[visits[index].in.id / 2];
        verbs += own[1].verb - own->verb;
        points += own[1].point - own->point;
        __builtin_prefetch(&work->given->verbs[own->verb]);
        __builtin_prefetch(&work->given->points[own->point]);
        __builtin_prefetch(&work->given->points[own[1].point - 1]);
    }
    few->verb_count = few->point_count = 0;
    if (!mz_path_make_room(few, verbs, points))
        return;
    for (uint32_t index = 0; index < count; index++)
        copy_piece(work, visits[index].in.id, few);
}

/* Orders the pieces that `work` lists, with `few` for scratch. */
static bool order_band(ordering *work, mz_path *few, mz_path_sink *sink, void *data)
{
    MZ_LOCAL_ARENA(arena, few->context);
    bool well = fill_buckets(&arena, work);
    for (uint32_t left = work->count; well && left > 0;) {
        uint32_t count = left < PIECES_AT_ONCE ? left : PIECES_AT_ONCE;
        take_pieces(work, count, few);
        left -= count;
        well = !few->failed && sink(data, few);
    }
    return well;
}

bool mz_order_pieces(mz_context *context, const mz_path *path, mz_path_sink *sink, void *data)
{
    MZ_LOCAL_ARENA(arena, context);
    ordering rest = {.given = path};
    bool well = list_pieces(&arena, &rest);
    uint32_t bands = rest.count / LEAST_IN_BAND;
    bands = bands < 1 ? 1 : bands > MOST_BANDS ? MOST_BANDS : bands;
    mz_path few = {.context = context};
    for (; well && bands > 0 && rest.count > 0; bands--) {
        ordering band = {path, rest.pieces, .count = rest.count / bands};
        well = order_band(&band, &few, sink, data);
        rest.pieces += band.count;
        rest.count -= band.count;
    }
    mz_path_clear(&few);
    return well;
}
