/* The centre line of a passage, which pipes and the solution both follow. It meets every side
 * squarely, so it is smooth from cell to cell, and in a regular cell it is a circle's arc about the
 * corner that it turns round. In a ring's long cell it keeps to the lane. */
#ifndef MZ_CENTERLINE_H
#define MZ_CENTERLINE_H

#include "lanes.h"
#include "path.h"

/* Where a centre line crosses a side of a top cell. */
typedef struct mz_door {
    const mz_maze *maze;
    mz_cell cell;
    uint32_t index;
    mz_point point, inward;
    bool radial;                    /* the side lies across a ring */
    const struct mz_chains *chains; /* if the walls have moved, and the door with them */
} mz_door;

mz_door mz_door_at(const mz_maze *maze, mz_cell cell, uint32_t index);

/* The point this far inside a door, or outside it if `depth` is negative. */
static inline mz_point mz_inside(mz_door door, double depth)
{
    return mz_advance(door.point, door.inward, depth);
}

/* Goes on from the path's last point, which is `from`. */
void mz_centerline_through(mz_path *path, mz_door from, mz_door to);

/* The point halfway along that line. */
mz_point mz_centerline_middle(mz_door from, mz_door to);

/* The same from a door in to its cell's centre, or from there out. */
void mz_centerline_spoke(mz_path *path, mz_door door, bool inward);

/* The same between two points of a ring's cell, each a door or on its lane. */
void mz_centerline_in_lane(mz_path *path, const mz_lane *lane, mz_point from, mz_point to);

/* A way of going through cells, as the smooth line does with its own two functions. */
typedef struct mz_course {
    void (*through)(mz_path *path, mz_door from, mz_door to);
    void (*spoke)(mz_path *path, mz_door door, bool inward);
} mz_course;

extern const mz_course mz_smooth_course;

/* How near the centre line between two doors comes to the cell's walls and corners. */
double mz_centerline_clearance(mz_door from, mz_door to);

#endif
