#include "half_edges.h"

#include "core/grid/sheet.h"

#include <mazefolio/random.h>
#include <stdlib.h>

void mz_half_edges_free(mz_half_edges *mesh)
{
    free(mesh->corners);
    free(mesh->halves);
    free(mesh->faces);
    free(mesh->slots);
    free(mesh->sketch.items);
}

static bool make_room(mz_half_edges *mesh, size_t corners, size_t halves, size_t faces)
{
    mesh->failed = mesh->failed || mz_interrupted(mesh->context) ||
                   !mz_reserve(mesh->context, &mesh->corners, &mesh->corner_capacity,
                               mesh->corner_count + corners, sizeof *mesh->corners) ||
                   !mz_reserve(mesh->context, &mesh->halves, &mesh->half_capacity,
                               mesh->half_count + halves, sizeof *mesh->halves) ||
                   !mz_reserve(mesh->context, &mesh->faces, &mesh->face_capacity,
                               mesh->face_count + faces, sizeof *mesh->faces);
    return !mesh->failed;
}

/* The slot that holds the corner at this point, or the empty one where it belongs. */
static uint32_t *slot_for(const mz_half_edges *mesh, mz_point point)
{
    point = mz_snap(point);
    uint64_t hash = mz_mix((uint64_t)(int64_t)(point.x * MZ_SNAP_STEPS));
    for (hash = mz_mix(hash + (uint64_t)(int64_t)(point.y * MZ_SNAP_STEPS));; hash++) {
        uint32_t *slot = &mesh->slots[hash & (mesh->slot_count - 1)];
        mz_point held = *slot ? mz_snap(mesh->corners[*slot - 1]) : point;
        if (held.x == point.x && held.y == point.y)
            return slot;
    }
}

static bool make_slots(mz_half_edges *mesh, size_t more)
{
    size_t count = mesh->slot_count ? mesh->slot_count : 256;
    while (count < 2 * (mesh->corner_count + more))
        count *= 2;
    if (count == mesh->slot_count)
        return true;
    free(mesh->slots);
    mesh->slots = mz_allocate(mesh->context, count, sizeof *mesh->slots);
    mesh->slot_count = count;
    mesh->failed = !mesh->slots;
    for (uint32_t corner = 0; mesh->slots && corner < mesh->corner_count; corner++)
        *slot_for(mesh, mesh->corners[corner]) = corner + 1;
    return !mesh->failed;
}

static void chain(mz_half_edges *mesh, uint32_t half, uint32_t next)
{
    mesh->halves[half].next = next;
    mesh->halves[next].previous = half;
}

static void pair(mz_half_edges *mesh, uint32_t half, uint32_t twin)
{
    mesh->halves[half].twin = twin;
    mesh->halves[twin].twin = half;
}

void mz_add_face(mz_half_edges *mesh, mz_ring ring, mz_face face)
{
    if (ring.count < 3 || !make_room(mesh, ring.count, ring.count, 1) ||
        !make_slots(mesh, ring.count))
        return;
    bool clockwise = mz_ring_area(ring) > 0;
    face.half = mesh->half_count;
    for (uint32_t i = 0; i < ring.count; i++) {
        mz_point point = ring.points[clockwise ? i : ring.count - 1 - i];
        uint32_t *slot = slot_for(mesh, point);
        if (!*slot) {
            mesh->corners[mesh->corner_count++] = point;
            *slot = mesh->corner_count;
        }
        if (i == 0 || (mesh->halves[mesh->half_count - 1].corner != *slot - 1 &&
                       mesh->halves[face.half].corner != *slot - 1))
            mesh->halves[mesh->half_count++] =
                (mz_half_edge){.corner = *slot - 1, .face = mesh->face_count, .twin = MZ_NONE};
    }
    for (uint32_t half = face.half; half < mesh->half_count; half++)
        chain(mesh, half, half + 1 < mesh->half_count ? half + 1 : face.half);
    mesh->faces[mesh->face_count++] = face;
}

void mz_pair_twins(mz_half_edges *mesh)
{
    if (mesh->failed)
        return;
    /* Lists of the half-edges that leave each corner, as half + 1. */
    uint32_t *heads =
        mz_allocate(mesh->context, (size_t)mesh->corner_count + mesh->half_count, sizeof *heads);
    if ((mesh->failed = !heads))
        return;
    uint32_t *links = heads + mesh->corner_count;
    const mz_half_edge *halves = mesh->halves;
    for (uint32_t half = 0; half < mesh->half_count; half++) {
        uint32_t from = halves[half].corner, to = halves[halves[half].next].corner;
        for (uint32_t other = heads[to]; other; other = links[other - 1]) {
            if (halves[halves[other - 1].next].corner == from)
                pair(mesh, half, other - 1);
        }
        links[half] = heads[from];
        heads[from] = half + 1;
    }
    free(heads);
}

void mz_sketch(mz_half_edges *mesh, mz_point point)
{
    mesh->failed = !MZ_APPEND(mesh->context, &mesh->sketch, point) || mesh->failed;
}

mz_ring mz_end_sketch(mz_half_edges *mesh)
{
    static const mz_point nowhere = {0, 0};
    mz_ring ring = {mesh->sketch.items, (uint32_t)mesh->sketch.count};
    mesh->sketch.count = 0;
    return mesh->failed ? (mz_ring){&nowhere, 1} : ring;
}

mz_ring mz_face_ring(mz_half_edges *mesh, uint32_t face)
{
    MZ_EACH_HALF_EDGE (half, mesh, face)
        mz_sketch(mesh, mz_half_from(mesh, half));
    return mz_end_sketch(mesh);
}

/* A copy of a half-edge that starts at another corner and follows it. */
static uint32_t insert_after(mz_half_edges *mesh, uint32_t half, uint32_t corner)
{
    uint32_t added = mesh->half_count++;
    mesh->halves[added] = mesh->halves[half];
    mesh->halves[added].corner = corner;
    chain(mesh, added, mesh->halves[half].next);
    chain(mesh, half, added);
    return added;
}

uint32_t mz_half_split(mz_half_edges *mesh, uint32_t half, mz_point point)
{
    if (!make_room(mesh, 1, 2, 0))
        return half;
    uint32_t corner = mesh->corner_count++, twin = mesh->halves[half].twin;
    mesh->corners[corner] = point;
    uint32_t added = insert_after(mesh, half, corner);
    if (twin != MZ_NONE) {
        pair(mesh, half, insert_after(mesh, twin, corner));
        pair(mesh, added, twin);
    }
    return added;
}

void mz_half_wall_up(mz_half_edges *mesh, uint32_t half)
{
    for (int parts = (int)(mz_half_length(mesh, half) / mesh->shortest_door * 1.1) + 1; parts > 1;
         parts--) {
        mz_point from = mz_half_from(mesh, half);
        mz_point point = mz_between(from, mz_half_to(mesh, half), 1.0 / parts);
        if (mesh->halves[half].arc)
            point = mz_times(point, mz_length(from) / mz_length(point));
        half = mz_half_split(mesh, half, point);
    }
}

bool mz_half_continues(const mz_half_edges *mesh, uint32_t half)
{
    uint32_t twin = mesh->halves[half].twin;
    uint32_t previous_twin = mesh->halves[mesh->halves[half].previous].twin;
    return previous_twin == (twin == MZ_NONE ? MZ_NONE : mesh->halves[twin].next);
}

static void unchain(mz_half_edges *mesh, uint32_t half)
{
    mz_half_edge gone = mesh->halves[half];
    chain(mesh, gone.previous, gone.next);
    if (mesh->faces[gone.face].half == half)
        mesh->faces[gone.face].half = gone.next;
}

void mz_half_absorb(mz_half_edges *mesh, uint32_t half)
{
    uint32_t twin = mesh->halves[half].twin;
    if (twin != MZ_NONE) {
        unchain(mesh, mesh->halves[twin].next);
        pair(mesh, mesh->halves[half].previous, twin);
    }
    unchain(mesh, half);
}

void mz_half_stitch(mz_half_edges *mesh, uint32_t half, uint32_t twin)
{
    mz_half_edge *halves = mesh->halves;
    const uint32_t ends[2][2] = {{half, halves[twin].next}, {halves[half].next, twin}};
    for (int end = 0; end < 2; end++) {
        uint32_t kept = halves[ends[end][0]].corner, gone = halves[ends[end][1]].corner;
        mesh->corners[kept] = mz_snap(mz_between(mesh->corners[kept], mesh->corners[gone], 0.5));
        halves[ends[end][1]].corner = kept;
    }
    halves[half].arc = halves[twin].arc = false;
    pair(mesh, half, twin);
}

static void claim(mz_half_edges *mesh, uint32_t face, uint32_t first)
{
    mesh->faces[face].half = first;
    mesh->faces[face].altered = true;
    MZ_EACH_HALF_EDGE (half, mesh, face)
        mesh->halves[half].face = face;
}

void mz_face_cut(mz_half_edges *mesh, uint32_t first, uint32_t second)
{
    if (!make_room(mesh, 0, 2, 1))
        return;
    mz_half_edge one = mesh->halves[first], other = mesh->halves[second];
    uint32_t across = mesh->half_count++, back = mesh->half_count++, added = mesh->face_count++;
    mesh->halves[across] = (mz_half_edge){.corner = one.corner, .twin = back};
    mesh->halves[back] = (mz_half_edge){.corner = other.corner, .twin = across};
    chain(mesh, one.previous, across);
    chain(mesh, across, second);
    chain(mesh, other.previous, back);
    chain(mesh, back, first);
    mesh->faces[added] = mesh->faces[one.face];
    claim(mesh, one.face, across);
    claim(mesh, added, back);
}

double mz_face_contact(const mz_half_edges *mesh, uint32_t face, uint32_t other)
{
    double length = 0;
    uint32_t shared_edges = 0, shared_corners = 0;
    MZ_EACH_HALF_EDGE (half, mesh, face) {
        if (mz_half_beyond(mesh, half) == other) {
            length += mz_half_length(mesh, half);
            shared_edges++;
        }
        MZ_EACH_HALF_EDGE (far, mesh, other)
            shared_corners += mesh->halves[far].corner == mesh->halves[half].corner;
    }
    /* One unbroken run has one more corner than it has half-edges. */
    return shared_corners == shared_edges + 1 ? length : 0;
}

void mz_face_merge(mz_half_edges *mesh, uint32_t face, uint32_t into)
{
    const mz_half_edge *halves = mesh->halves;
    uint32_t first = mesh->faces[face].half;
    while (mz_half_beyond(mesh, first) != into ||
           mz_half_beyond(mesh, halves[first].previous) == into)
        first = halves[first].next;
    uint32_t last = first;
    while (mz_half_beyond(mesh, halves[last].next) == into)
        last = halves[last].next;

    uint32_t resumed = halves[halves[first].twin].next;
    chain(mesh, halves[first].previous, resumed);
    chain(mesh, halves[halves[last].twin].previous, halves[last].next);
    mesh->faces[face].half = MZ_NONE;
    claim(mesh, into, resumed);
}

void mz_face_discard(mz_half_edges *mesh, uint32_t face)
{
    MZ_EACH_HALF_EDGE (half, mesh, face) {
        if (!mz_half_on_border(mesh, half))
            mesh->halves[mesh->halves[half].twin].twin = MZ_NONE;
    }
    mesh->faces[face].half = MZ_NONE;
}

static int compare_keys(const void *first, const void *second)
{
    return MZ_COMPARE(*(const uint64_t *)first, *(const uint64_t *)second);
}

/* Rows and columns count from the shape's own first, except that rings count from the centre. */
static mz_place first_place(const mz_half_edges *mesh, const uint64_t *keys, uint32_t count)
{
    if (!mesh->tiling || mz_grid_is_radial(mesh->tiling))
        return (mz_place){0, 0};
    mz_place least = {INT32_MAX, INT32_MAX};
    for (mz_cell cell = 0; cell < count; cell++) {
        mz_place place = mz_place_of(&mesh->tiling->graph, (mz_cell)(keys[cell] >> 32));
        least.row = place.row < least.row ? place.row : least.row;
        least.column = place.column < least.column ? place.column : least.column;
    }
    return least;
}

mz_grid *mz_half_edges_grid(mz_half_edges *mesh, mz_cell *tiles)
{
    /* Each cell's tile and face, in the high and the low 32 bits. */
    uint64_t *keys =
        mesh->failed ? NULL : mz_allocate(mesh->context, mesh->face_count, sizeof *keys);
    if (!keys) {
        mz_half_edges_free(mesh);
        return NULL;
    }
    uint32_t count = 0;
    for (uint32_t face = 0; face < mesh->face_count; face++) {
        if (mesh->faces[face].half != MZ_NONE)
            keys[count++] = (uint64_t)mesh->faces[face].tile << 32 | face;
    }
    qsort(keys, count, sizeof *keys, compare_keys);

    const mz_grid *tiling = mesh->tiling;
    mz_place first = first_place(mesh, keys, count);
    mz_sheet sheet = mz_sheet_begin(mesh->context, count, mesh->corner_count);
    for (mz_cell cell = 0; cell < count; cell++) {
        MZ_EACH_HALF_EDGE (half, mesh, (uint32_t)keys[cell])
            mz_sheet_corner(&sheet, mesh->halves[half].corner, mz_half_from(mesh, half),
                            mesh->halves[half].arc);
        mz_face face = mesh->faces[(uint32_t)keys[cell]];
        mz_place place = tiling ? mz_place_of(&tiling->graph, face.tile) : first;
        mz_sheet_end_face(&sheet, face.center, place.row - first.row, place.column - first.column);
        if (tiles)
            tiles[cell] = face.tile;
    }
    free(keys);
    mz_half_edges_free(mesh);
    if (!tiling) {
        free(sheet.places);
        sheet.places = NULL;
    }
    return mz_sheet_build(&sheet, tiling ? tiling->tiling : NULL, mesh->shortest_door);
}
