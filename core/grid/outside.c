/* Telling the outside from holes.
 *
 * Border sides chain into loops with the cells on their right. A loop round the outside runs
 * clockwise, and a loop round a hole the other way. */
#include "core/base/arena.h"
#include "core/base/list.h"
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
    return a->from != b->from ? MZ_COMPARE(a->from, b->from) : MZ_COMPARE(a->side, b->side);
}

/* Where cells touch only at a corner, the sharpest left turn keeps to the same piece of paper, so
 * a hole that the corner seals stays a hole. */
static bool chain(mz_context *context, const mz_mesh *mesh, border *borders, uint32_t count,
                  uint32_t *first_from)
{
    qsort(borders, count, sizeof *borders, compare_borders);
    for (uint32_t at = count; at-- > 0;)
        first_from[borders[at].from] = at;
    for (uint32_t at = 0; at < count; at++) {
        border *this = &borders[at];
        mz_point corner = mesh->corners[this->to];
        mz_point in = mz_minus(corner, mesh->corners[this->from]);
        uint32_t first = first_from[this->to];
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

bool mz_mesh_mark_outside(mz_context *context, mz_mesh *mesh, uint32_t cells, uint32_t corners)
{
    uint32_t count = 0;
    for (uint32_t side = 0; side < mesh->first[cells]; side++)
        count += mesh->sides[side].neighbor == MZ_NONE;
    MZ_LOCAL_ARENA(scratch, context);
    border *borders = mz_take(&scratch, count, sizeof *borders), *next = borders;
    uint32_t *first_from = mz_take(&scratch, corners, sizeof *first_from);
    if (scratch.failed)
        return false;

    for (mz_cell cell = 0; cell < cells; cell++) {
        for (uint32_t side = mesh->first[cell]; side < mesh->first[cell + 1]; side++) {
            if (mesh->sides[side].neighbor == MZ_NONE)
                *next++ =
                    (border){side, mesh->sides[side].corner, .to = mz_mesh_end(mesh, cell, side)};
        }
    }
    bool chained = chain(context, mesh, borders, count, first_from);
    for (uint32_t at = 0; chained && at < count; at++)
        mark_loop(mesh, borders, at);
    return chained;
}
