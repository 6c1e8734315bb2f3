#include "path.h"

#include <stdlib.h>

bool mz_path_make_room(mz_path *path, size_t verbs, size_t points)
{
    path->failed = path->failed ||
                   !mz_reserve(path->context, &path->verbs, &path->verb_capacity,
                               path->verb_count + verbs, sizeof *path->verbs) ||
                   !mz_reserve(path->context, &path->points, &path->point_capacity,
                               path->point_count + points, sizeof *path->points);
    return !path->failed;
}

static bool ends_with(const mz_path *path, mz_verb verb)
{
    return path->verb_count > 1 && path->verbs[path->verb_count - 1] == verb;
}

void mz_path_move(mz_path *path, mz_point to)
{
    mz_path_add(path, MZ_MOVE, &to);
}

void mz_path_line(mz_path *path, mz_point to)
{
    if (ends_with(path, MZ_LINE)) {
        mz_point *end = &path->points[path->point_count - 1], placed = mz_plus(to, path->offset);
        mz_point before = mz_minus(end[0], end[-1]), after = mz_minus(placed, end[0]);
        if (fabs(mz_cross(before, after)) <= 1e-6 * mz_dot(before, after)) {
            *end = placed;
            return;
        }
    }
    mz_path_add(path, MZ_LINE, &to);
}

void mz_path_arc(mz_path *path, mz_point center, mz_point to)
{
    if (ends_with(path, MZ_ARC) &&
        mz_distance(path->points[path->point_count - 2], mz_plus(center, path->offset)) < 1e-9) {
        mz_point *end = &path->points[path->point_count - 1], placed = mz_plus(to, path->offset);
        /* Near half a turn, rounding an arc's ends would move its centre a long way. */
        double before = mz_arc_sweep(end[-1], end[-2], end[0]);
        double after = mz_arc_sweep(end[-1], end[0], placed);
        if (before * after > 0 && fabs(before + after) < 0.7 * MZ_PI) {
            *end = placed;
            return;
        }
    }
    mz_path_add(path, MZ_ARC, (mz_point[]){center, to});
}

void mz_path_curve(mz_path *path, mz_point first, mz_point second, mz_point to)
{
    mz_path_add(path, MZ_CURVE, (mz_point[]){first, second, to});
}

void mz_path_close(mz_path *path)
{
    mz_path_add(path, MZ_CLOSE, NULL);
}

void mz_path_follow(mz_path *path, mz_point to, bool arc)
{
    if (arc)
        mz_path_arc(path, (mz_point){0, 0}, to);
    else
        mz_path_line(path, to);
}

void mz_path_segment(mz_path *path, mz_point from, mz_point to)
{
    mz_path_move(path, from);
    mz_path_line(path, to);
}

void mz_path_polygon(mz_path *path, const mz_point *corners, size_t count)
{
    mz_path_move(path, corners[0]);
    for (size_t index = 1; index < count; index++)
        mz_path_line(path, corners[index]);
    mz_path_close(path);
}

void mz_path_circle(mz_path *path, mz_point center, double radius)
{
    const mz_point quarters[] = {{0, radius}, {-radius, 0}, {0, -radius}, {radius, 0}};
    mz_path_move(path, mz_plus(center, quarters[3]));
    for (size_t index = 0; index < 4; index++)
        mz_path_arc(path, center, mz_plus(center, quarters[index]));
    mz_path_close(path);
}

void mz_path_copy(mz_path *path, const mz_path *other)
{
    if (path->failed || other->verb_count == 0)
        return;
    path->verbs = mz_duplicate(path->context, other->verbs, other->verb_count, sizeof *path->verbs);
    path->points = mz_duplicate(path->context, other->points, other->point_count, sizeof(mz_point));
    path->failed = !path->verbs || !path->points;
    path->verb_count = path->verb_capacity = path->failed ? 0 : other->verb_count;
    path->point_count = path->point_capacity = path->failed ? 0 : other->point_count;
}

void mz_path_clear(mz_path *path)
{
    free(path->verbs);
    free(path->points);
    *path = (mz_path){.context = path->context};
}

/* The point at a share of one verb, whose own points follow the one that it starts from. */
static mz_point point_on(mz_verb verb, const mz_point *points, double share)
{
    if (verb == MZ_LINE)
        return mz_between(points[-1], points[0], share);
    if (verb == MZ_ARC) {
        double angle = share * mz_arc_sweep(points[0], points[-1], points[1]);
        mz_point ray = mz_minus(points[-1], points[0]);
        return mz_plus(points[0], mz_turned(ray, (mz_point){cos(angle), sin(angle)}));
    }
    return mz_curve_point(points[-1], points, points[2], share);
}

double mz_path_travel(const mz_path *path, double distance, mz_point *here)
{
    enum { PIECES = 16 };
    const mz_point *points = path->points + 1;
    double gone = 0;
    *here = path->points[0];
    for (size_t index = 1; index < path->verb_count; index++) {
        mz_verb verb = path->verbs[index];
        for (int piece = 1; piece <= PIECES; piece++) {
            mz_point next = point_on(verb, points, (double)piece / PIECES);
            double length = mz_distance(*here, next);
            if (gone + length > distance) {
                *here = mz_between(*here, next, (distance - gone) / length);
                return distance;
            }
            gone += length;
            *here = next;
        }
        points += mz_verb_points(verb);
    }
    return gone;
}
