#include "inked_sides.h"

#include "doors.h"

#define CLEARING 0.3   /* in cells: the open paper, to each side and ahead, that an opening needs */
#define CHARACTER 0.17 /* of the drawing's side: the picture that may stand at an opening */

typedef struct marker {
    mz_geos *geos;
    const GEOSPreparedGeometry *ink, *outside;
} marker;

static bool is_near(const marker *job, const GEOSPreparedGeometry *shape, mz_point point,
                    double reach)
{
    return mz_geos_meets_box(job->geos, shape,
                             mz_box_grown((mz_box){point.x, point.y, point.x, point.y}, reach));
}

/* The point that lies so far out of its cell from the middle of a side. */
static mz_point beyond(const mz_side *side, double distance)
{
    mz_point along = mz_minus(side->to, side->from), out = {along.y, -along.x};
    return mz_plus(mz_side_middle(side), mz_times(out, distance / fmax(mz_length(along), 1e-9)));
}

/* Whether there is open paper beyond a side of the border, with room for an arrow. */
static bool faces_outside(const marker *job, const mz_side *side)
{
    bool open = is_near(job, job->outside, beyond(side, 5 * MZ_SLIT), 0);
    for (int step = 1; open && step <= 3; step++)
        open = !is_near(job, job->ink, beyond(side, 1.7 * CLEARING * step), CLEARING);
    return open;
}

/* Whether a pencil has room on the way from a cell's centre to a side. The border there may curve,
 * so the way is judged short of it. */
static bool is_in_reach(const mz_grid *grid, mz_cell cell, const mz_side *door)
{
    mz_point step = beyond(door, -0.36);
    mz_point center = mz_cell_center(grid, cell);
    for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
        mz_side side = mz_side_at(grid, cell, index);
        double least = side.neighbor == MZ_NONE ? 0.26 : 0.2;
        if (mz_segments_cross(center, step, side.from, side.to) ||
            mz_distance_to(center, step, side.from) < least ||
            (side.edge == MZ_NONE && mz_distance_to(side.from, side.to, step) < least))
            return false;
    }
    return true;
}

/* Takes the openings out of inlets too small for a character, unless few others would be left. */
static void avoid_inlets(const marker *job, mz_grid *grid)
{
    bool *cramped =
        mz_geos_take(job->geos, grid->mesh.first[grid->floor_cells] + 1, sizeof *cramped);
    double half = CHARACTER * mz_longer_side(grid->bounds) / 2, lengths[2] = {0};
    for (mz_cell cell = 0; cell < grid->floor_cells && !job->geos->failed; cell++) {
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            uint32_t at = grid->mesh.first[cell] + index;
            cramped[at] =
                side.outer && is_near(job, job->ink, beyond(&side, 1.5 * half + 0.5), half);
            lengths[cramped[at]] += side.outer ? mz_side_length(&side) : 0;
        }
    }
    bool ample = !job->geos->failed && mz_quantize(2 * lengths[0]) > mz_quantize(lengths[1]);
    for (uint32_t at = 0; ample && at < grid->mesh.first[grid->floor_cells]; at++)
        grid->mesh.sides[at].outer &= !cramped[at];
}

void mz_mark_inked_sides(mz_geos *geos, mz_shape ink, mz_shape outside, mz_grid *grid)
{
    const marker *job = &(marker){geos, mz_geos_prepare(geos, ink), mz_geos_prepare(geos, outside)};
    for (mz_cell cell = 0; cell < grid->floor_cells && !job->geos->failed; cell++) {
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            mz_mesh_side *own = &grid->mesh.sides[grid->mesh.first[cell] + index];
            bool border = side.neighbor == MZ_NONE;
            own->inked = is_near(job, job->ink, side.from, border ? MZ_SLIT : 0.05) &&
                         is_near(job, job->ink, side.to, border ? MZ_SLIT : 0.05) &&
                         is_near(job, job->ink, mz_side_middle(&side), border ? MZ_SLIT : 0.05);
            own->outer =
                border && own->inked && is_in_reach(grid, cell, &side) && faces_outside(job, &side);
        }
    }
    avoid_inlets(job, grid);
}
