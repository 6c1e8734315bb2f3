/* Paths of lines, true arcs and curves. A line or an arc that continues the last is merged. */
#ifndef MZ_PATH_H
#define MZ_PATH_H

#include "core/grid/grid.h"

typedef enum mz_verb {
    MZ_MOVE,  /* one point */
    MZ_LINE,  /* one point */
    MZ_ARC,   /* the centre and the end; it goes the shorter way round */
    MZ_CURVE, /* a cubic: two handles and the end */
    MZ_CLOSE  /* no point */
} mz_verb;

/* Begin with {.context = context}. Once memory fails the path is `failed`, with the message set,
 * and takes nothing more; so check once, when it is finished. */
typedef struct mz_path {
    mz_context *context;
    bool failed;
    bool holed;      /* its pieces are filled as one, and those that run the other way are holes */
    bool any_order;  /* a plotter may take its pieces in any order, and from either end */
    mz_point offset; /* added to every point that is given */
    uint8_t *verbs;
    mz_point *points;
    size_t verb_count, verb_capacity, point_count, point_capacity;
} mz_path;

void mz_path_move(mz_path *path, mz_point to);
void mz_path_line(mz_path *path, mz_point to);
void mz_path_arc(mz_path *path, mz_point center, mz_point to);
void mz_path_curve(mz_path *path, mz_point first, mz_point second, mz_point to);
void mz_path_close(mz_path *path);

/* A line, or an arc about the grid's origin. */
void mz_path_follow(mz_path *path, mz_point to, bool arc);

/* Adds a piece of one line. */
void mz_path_segment(mz_path *path, mz_point from, mz_point to);

/* Each adds one closed piece. */
void mz_path_polygon(mz_path *path, const mz_point *corners, size_t count);
void mz_path_circle(mz_path *path, mz_point center, double radius);

/* Goes at most this far along a path of one open piece, and returns how far it came. */
double mz_path_travel(const mz_path *path, double distance, mz_point *here);

/* Makes an empty path the same as another. */
void mz_path_copy(mz_path *path, const mz_path *other);

/* Frees the arrays and leaves the path empty. */
void mz_path_clear(mz_path *path);

/* For loops over cells and the like: asks about Ctrl-C on a few of the steps. */
static inline bool mz_time_to_stop(mz_context *context, size_t step)
{
    return step % 16384 == 0 && mz_interrupted(context);
}

static inline size_t mz_verb_points(mz_verb verb)
{
    return verb == MZ_CURVE ? 3 : verb == MZ_ARC ? 2 : verb != MZ_CLOSE;
}

/* Makes room for so many more verbs and points. False if the path has failed. */
bool mz_path_make_room(mz_path *path, size_t verbs, size_t points);

/* Adds a verb with its points, and merges it with nothing. */
static inline void mz_path_add(mz_path *path, mz_verb verb, const mz_point *points)
{
    size_t count = mz_verb_points(verb);
    bool full =
        path->verb_count == path->verb_capacity || path->point_count + count > path->point_capacity;
    if (path->failed || (full && !mz_path_make_room(path, 1, count)))
        return;
    for (size_t index = 0; index < count; index++)
        path->points[path->point_count++] = mz_plus(points[index], path->offset);
    path->verbs[path->verb_count++] = (uint8_t)verb;
}

/* The point at a share of a cubic. */
static inline mz_point mz_curve_point(mz_point from, const mz_point handles[2], mz_point to,
                                      double share)
{
    mz_point middle = mz_between(handles[0], handles[1], share);
    mz_point early = mz_between(mz_between(from, handles[0], share), middle, share);
    mz_point late = mz_between(middle, mz_between(handles[1], to, share), share);
    return mz_between(early, late, share);
}

/* The angle through which an arc turns; positive is clockwise on the page. */
static inline double mz_arc_sweep(mz_point center, mz_point from, mz_point to)
{
    mz_point a = mz_minus(from, center), b = mz_minus(to, center);
    return atan2(mz_cross(a, b), mz_dot(a, b));
}

#endif
