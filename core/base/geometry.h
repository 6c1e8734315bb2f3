/* Points and boxes. On a grid, y runs downward and neighbouring cells are about 1 apart. */
#ifndef MZ_GEOMETRY_H
#define MZ_GEOMETRY_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>

#define MZ_PI 3.14159265358979323846

typedef struct mz_point {
    double x, y;
} mz_point;

typedef struct mz_box {
    double left, top, right, bottom;
} mz_box;

#define MZ_EMPTY_BOX ((mz_box){INFINITY, INFINITY, -INFINITY, -INFINITY})

static inline mz_point mz_plus(mz_point a, mz_point b)
{
    return (mz_point){a.x + b.x, a.y + b.y};
}

static inline mz_point mz_minus(mz_point a, mz_point b)
{
    return (mz_point){a.x - b.x, a.y - b.y};
}

static inline mz_point mz_times(mz_point a, double factor)
{
    return (mz_point){a.x * factor, a.y * factor};
}

static inline double mz_dot(mz_point a, mz_point b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive when b turns clockwise from a, as seen on the page. */
static inline double mz_cross(mz_point a, mz_point b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double mz_length(mz_point a)
{
    return sqrt(mz_dot(a, a));
}

static inline double mz_distance(mz_point a, mz_point b)
{
    return mz_length(mz_minus(a, b));
}

/* The point that lies `share` of the way from a to b. */
static inline mz_point mz_between(mz_point a, mz_point b, double share)
{
    return mz_plus(a, mz_times(mz_minus(b, a), share));
}

static inline void mz_include(mz_box *box, mz_point point)
{
    box->left = point.x < box->left ? point.x : box->left;
    box->top = point.y < box->top ? point.y : box->top;
    box->right = point.x > box->right ? point.x : box->right;
    box->bottom = point.y > box->bottom ? point.y : box->bottom;
}

/* An arc about the origin reaches beyond its ends where it crosses an axis. */
static inline void mz_include_arc(mz_box *box, mz_point from, mz_point to)
{
    if (from.x * to.x < 0)
        mz_include(box, (mz_point){0, copysign(mz_length(from), from.y + to.y)});
    if (from.y * to.y < 0)
        mz_include(box, (mz_point){copysign(mz_length(from), from.x + to.x), 0});
}

/* Turns a point clockwise about the origin, as far as the unit vector `turn` lies from the x axis.
 */
static inline mz_point mz_turned(mz_point point, mz_point turn)
{
    return (mz_point){point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x};
}

static inline mz_point mz_box_middle(mz_box box)
{
    return (mz_point){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static inline double mz_longer_side(mz_box box)
{
    return fmax(box.right - box.left, box.bottom - box.top);
}

/* How often a polygon winds clockwise about a point: 0 for a point outside it. */
static inline int mz_winding(const mz_point *corners, size_t count, mz_point point)
{
    int winding = 0;
    for (size_t at = 0, last = count - 1; at < count; last = at++) {
        mz_point a = corners[last], b = corners[at];
        if ((a.y <= point.y) == (b.y <= point.y))
            continue;
        double side = mz_cross(mz_minus(b, a), mz_minus(point, a));
        winding += b.y > a.y ? side > 0 : -(side < 0);
    }
    return winding;
}

/* A length in steps of 1/1024. Whatever decides a passage or an end compares these, so that the
 * last bits of a sine cannot change a maze. */
static inline int64_t mz_quantize(double length)
{
    return llround(length * 1024);
}

#endif
