#include "course.h"

/* A way through a cell: in along one spoke, from its door to the hub, and out along another. Each
 * half leaves out so many of the beads that are nearest the hub. */
typedef struct crossing {
    const mz_chains *chains;
    const mz_door *doors[2]; /* NULL where the way ends at the hub */
    uint32_t skipped;
} crossing;

/* The point so many beads out from the hub toward a door. */
static mz_point on_spoke(const mz_chains *chains, mz_cell cell, uint32_t index, uint32_t step)
{
    const mz_chained_side *side = mz_chained_side_at(chains, cell, index);
    if (step == 0)
        return mz_hub_of(chains, cell)->point;
    return mz_bead_point(chains,
                         step > side->spoke.count ? side->door : side->spoke.first + step - 1);
}

static uint32_t steps_to(const mz_door *door)
{
    return door ? mz_chained_side_at(door->chains, door->cell, door->index)->spoke.count + 1 : 0;
}

static mz_point toward_hub(const mz_chains *chains, mz_cell cell, uint32_t index, mz_point door)
{
    uint32_t last = mz_chained_side_at(chains, cell, index)->spoke.count;
    return mz_unit(mz_minus(on_spoke(chains, cell, index, last), door));
}

mz_door mz_moved_door(const mz_chains *chains, const mz_maze *maze, mz_cell cell, uint32_t index)
{
    mz_door door = mz_door_at(maze, cell, index);
    mz_side side = mz_side_at(maze->grid, cell, index);
    uint32_t bead = mz_chained_side_at(chains, cell, index)->door;
    door.chains = chains;
    if (bead == MZ_NONE || side.neighbor == MZ_NONE)
        return door;
    door.point = mz_bead_point(chains, bead);
    mz_point outward =
        toward_hub(chains, side.neighbor, mz_twin_side(maze->grid, &side), door.point);
    door.inward = mz_unit(mz_minus(toward_hub(chains, cell, index, door.point), outward));
    return door;
}

/* Steps count from the way's turning point, and are negative before it. */
static mz_point point_of(const crossing *way, int step)
{
    const mz_door *door = way->doors[step > 0] ? way->doors[step > 0] : way->doors[step <= 0];
    uint32_t out = way->skipped + (uint32_t)(step < 0 ? -step : step);
    return on_spoke(way->chains, door->cell, door->index, out);
}

/* In a ring's long cell two spokes may share the lane, and the way need not go to the hub. */
static void skip_shared_lane(crossing *way)
{
    double near = 0.4 * mz_hub_of(way->chains, way->doors[0]->cell)->scale;
    while (way->skipped + 1 < steps_to(way->doors[0]) &&
           way->skipped + 1 < steps_to(way->doors[1]) &&
           mz_distance(point_of(way, -1), point_of(way, 1)) < near)
        way->skipped++;
}

/* Each bead between the two ends is the corner that one curve rounds. */
static void follow(mz_path *path, const crossing *way)
{
    const double share = 0.6;
    int first = (int)way->skipped - (int)steps_to(way->doors[0]);
    int last = (int)steps_to(way->doors[1]) - (int)way->skipped;
    mz_point from = point_of(way, first);
    for (int step = first + 1; step < last || step == first + 1; step++) {
        mz_point next = point_of(way, step < last ? step + 1 : last);
        mz_point corner = step < last ? point_of(way, step) : mz_between(from, next, 0.5);
        mz_point to = step + 1 < last ? mz_between(corner, next, 0.5) : next;
        mz_point handles[] = {mz_between(from, corner, share), mz_between(to, corner, share)};
        if (step == first + 1 && way->doors[0])
            handles[0] = mz_inside(*way->doors[0], share * mz_distance(from, corner));
        if (step + 1 >= last && way->doors[1])
            handles[1] = mz_inside(*way->doors[1], share * mz_distance(to, corner));
        mz_path_curve(path, handles[0], handles[1], to);
        from = to;
    }
}

static void through(mz_path *path, mz_door from, mz_door to)
{
    crossing way = {from.chains, {&from, &to}, 0};
    skip_shared_lane(&way);
    follow(path, &way);
}

static void spoke(mz_path *path, mz_door door, bool inward)
{
    follow(path, &(crossing){door.chains, {inward ? &door : NULL, inward ? NULL : &door}, 0});
}

const mz_course mz_relaxed_course = {through, spoke};
