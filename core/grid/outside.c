/* Telling the outside from holes.
 *
 * Border sides chain into loops with the cells on their right. A loop round the outside runs
 * clockwise, and a loop round a hole the other way. */
#include "grid.h"
#include "mesh.h"

#include <stdlib.h>

typedef struct border {
    uint32_t side, from, to;
    uint32_t next; /* the following side in its loop */
    bool seen;
} border;

#define MAX_BORDERS_AT_CORNER 64

static int compare_borders(const void *left, const void *right)
{
    const border *a = left, *b = right;
    if (a->from != b->from)
        return a->from > b->from ? 1 : -1;
    return (a->side > b->side) - (a->side < b->side);
}

static uint32_t first_from(const border *borders, uint32_t count, uint32_t corner)
{
    uint32_t low = 0, high = count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (borders[middle].from < corner)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Where cells touch only at a corner, the sharpest left turn keeps to the same piece of paper, so
 * a hole that the corner seals stays a hole. */
static bool chain(mz_context *context, const mz_mesh *mesh, border *borders, uint32_t count)
{
    for (uint32_t at = 0; at < count; at++) {
        border *this = &borders[at];
        mz_point corner = mesh->corners[this->to];
        mz_point in = mz_minus(corner, mesh->corners[this->from]);
        uint32_t first = first_from(borders, count, this->to);
        double sharpest = INFINITY;
        this->next = at;
        for (uint32_t next = first; next < count && borders[next].from == this->to; next++) {
            if (next - first == MAX_BORDERS_AT_CORNER)
                return mz_fail(context, "more than %d separate cells touch at %g, %g",
                               MAX_BORDERS_AT_CORNER, corner.x, corner.y);
            mz_point out = mz_minus(mesh->corners[borders[next].to], corner);
            double turn = atan2(mz_cross(in, out), mz_dot(in, out));
            if (turn < sharpest) {
                sharpest = turn;
                this->next = next;
            }
        }
    }
    return true;
}

static void mark_loop(mz_mesh *mesh, border *borders, uint32_t start)
{
    double area = 0;
    uint32_t length = 0;
    mz_point origin = mesh->corners[borders[start].from];
    for (uint32_t at = start; !borders[at].seen; at = borders[at].next, length++) {
        borders[at].seen = true;
        area += mz_cross(mz_minus(mesh->corners[borders[at].from], origin),
                         mz_minus(mesh->corners[borders[at].to], origin));
    }
    for (uint32_t at = start; length > 0; at = borders[at].next, length--)
        mesh->sides[borders[at].side].outer = area > 0;
}

bool mz_mesh_mark_outside(mz_context *context, mz_grid *grid)
{
    mz_mesh *mesh = grid->mesh;
    uint32_t count = 0;
    for (uint32_t side = 0; side < mesh->first[grid->floor_cells]; side++)
        count += mesh->sides[side].neighbor == MZ_NONE;
    border *borders = mz_allocate(context, count, sizeof *borders);
    if (!borders)
        return false;

    count = 0;
    for (mz_cell cell = 0; cell < grid->floor_cells; cell++) {
        for (uint32_t side = mesh->first[cell]; side < mesh->first[cell + 1]; side++) {
            if (mesh->sides[side].neighbor == MZ_NONE)
                borders[count++] =
                    (border){.side = side,
                             .from = mesh->sides[side].corner,
                             .to = mesh->sides[mz_mesh_next(mesh, cell, side)].corner};
        }
    }
    qsort(borders, count, sizeof *borders, compare_borders);
    bool chained = chain(context, mesh, borders, count);
    for (uint32_t at = 0; chained && at < count; at++)
        mark_loop(mesh, borders, at);
    free(borders);
    return chained;
}
