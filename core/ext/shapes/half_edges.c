#include "half_edges.h"

#include "geos.h"

#include <mazefolio/random.h>
#include <stdlib.h>

void mz_patchwork_free(mz_patchwork *work)
{
    free(work->corners);
    free(work->seams);
    free(work->patches);
    free(work->slots);
    free(work->ring);
}

static bool make_room(mz_patchwork *work, size_t corners, size_t seams, size_t patches)
{
    work->failed = work->failed || mz_interrupted(work->context) ||
                   !mz_reserve(work->context, &work->corners, &work->corner_capacity,
                               work->corner_count + corners, sizeof *work->corners) ||
                   !mz_reserve(work->context, &work->seams, &work->seam_capacity,
                               work->seam_count + seams, sizeof *work->seams) ||
                   !mz_reserve(work->context, &work->patches, &work->patch_capacity,
                               work->patch_count + patches, sizeof *work->patches);
    return !work->failed;
}

/* The slot that holds the corner at this point, or the empty one where it belongs. */
static uint32_t *slot_for(const mz_patchwork *work, mz_point point)
{
    point = mz_snap(point);
    uint64_t hash = mz_mix((uint64_t)(int64_t)(point.x * MZ_SNAP_STEPS));
    for (hash = mz_mix(hash + (uint64_t)(int64_t)(point.y * MZ_SNAP_STEPS));; hash++) {
        uint32_t *slot = &work->slots[hash & (work->slot_count - 1)];
        mz_point held = *slot ? mz_snap(work->corners[*slot - 1]) : point;
        if (held.x == point.x && held.y == point.y)
            return slot;
    }
}

static bool make_slots(mz_patchwork *work, size_t more)
{
    size_t count = work->slot_count ? work->slot_count : 256;
    while (count < 2 * (work->corner_count + more))
        count *= 2;
    if (count == work->slot_count)
        return true;
    free(work->slots);
    work->slots = mz_allocate(work->context, count, sizeof *work->slots);
    work->slot_count = count;
    work->failed = !work->slots;
    for (uint32_t corner = 0; work->slots && corner < work->corner_count; corner++)
        *slot_for(work, work->corners[corner]) = corner + 1;
    return !work->failed;
}

static void chain(mz_patchwork *work, uint32_t seam, uint32_t next)
{
    work->seams[seam].next = next;
    work->seams[next].previous = seam;
}

static void pair(mz_patchwork *work, uint32_t seam, uint32_t twin)
{
    work->seams[seam].twin = twin;
    work->seams[twin].twin = seam;
}

void mz_patchwork_add(mz_patchwork *work, mz_ring ring, mz_patch patch)
{
    if (ring.count < 3 || !make_room(work, ring.count, ring.count, 1) ||
        !make_slots(work, ring.count))
        return;
    bool clockwise = mz_ring_area(ring) > 0;
    patch.seam = work->seam_count;
    for (uint32_t i = 0; i < ring.count; i++) {
        mz_point point = ring.points[clockwise ? i : ring.count - 1 - i];
        uint32_t *slot = slot_for(work, point);
        if (!*slot) {
            work->corners[work->corner_count++] = point;
            *slot = work->corner_count;
        }
        if (i == 0 || (work->seams[work->seam_count - 1].corner != *slot - 1 &&
                       work->seams[patch.seam].corner != *slot - 1))
            work->seams[work->seam_count++] =
                (mz_seam){.corner = *slot - 1, .patch = work->patch_count, .twin = MZ_NONE};
    }
    for (uint32_t seam = patch.seam; seam < work->seam_count; seam++)
        chain(work, seam, seam + 1 < work->seam_count ? seam + 1 : patch.seam);
    work->patches[work->patch_count++] = patch;
}

void mz_patchwork_stitch(mz_patchwork *work)
{
    if (work->failed)
        return;
    /* Lists of the seams that leave each corner, as seam + 1. */
    uint32_t *heads =
        mz_allocate(work->context, (size_t)work->corner_count + work->seam_count, sizeof *heads);
    if (!heads) {
        work->failed = true;
        return;
    }
    uint32_t *links = heads + work->corner_count;
    const mz_seam *seams = work->seams;
    for (uint32_t seam = 0; seam < work->seam_count; seam++) {
        uint32_t from = seams[seam].corner, to = seams[seams[seam].next].corner;
        for (uint32_t other = heads[to]; other; other = links[other - 1]) {
            if (seams[seams[other - 1].next].corner == from)
                pair(work, seam, other - 1);
        }
        links[seam] = heads[from];
        heads[from] = seam + 1;
    }
    free(heads);
}

mz_ring mz_patch_ring(mz_patchwork *work, uint32_t patch)
{
    static const mz_point nowhere = {0, 0};
    uint32_t count = 0;
    MZ_EACH_SEAM (seam, work, patch) {
        if (!mz_reserve(work->context, &work->ring, &work->ring_capacity, (size_t)count + 1,
                        sizeof *work->ring)) {
            work->failed = true;
            return (mz_ring){&nowhere, 1};
        }
        work->ring[count++] = mz_seam_from(work, seam);
    }
    return (mz_ring){work->ring, count};
}

/* A copy of a seam that starts at another corner and follows it. */
static uint32_t insert_after(mz_patchwork *work, uint32_t seam, uint32_t corner)
{
    uint32_t added = work->seam_count++;
    work->seams[added] = work->seams[seam];
    work->seams[added].corner = corner;
    chain(work, added, work->seams[seam].next);
    chain(work, seam, added);
    return added;
}

uint32_t mz_seam_split(mz_patchwork *work, uint32_t seam, mz_point point)
{
    if (!make_room(work, 1, 2, 0))
        return seam;
    uint32_t corner = work->corner_count++, twin = work->seams[seam].twin;
    work->corners[corner] = point;
    uint32_t added = insert_after(work, seam, corner);
    if (twin != MZ_NONE) {
        pair(work, seam, insert_after(work, twin, corner));
        pair(work, added, twin);
    }
    return added;
}

bool mz_seam_continues(const mz_patchwork *work, uint32_t seam)
{
    uint32_t twin = work->seams[seam].twin;
    uint32_t previous_twin = work->seams[work->seams[seam].previous].twin;
    return previous_twin == (twin == MZ_NONE ? MZ_NONE : work->seams[twin].next);
}

static void unchain(mz_patchwork *work, uint32_t seam)
{
    mz_seam gone = work->seams[seam];
    chain(work, gone.previous, gone.next);
    if (work->patches[gone.patch].seam == seam)
        work->patches[gone.patch].seam = gone.next;
}

void mz_seam_absorb(mz_patchwork *work, uint32_t seam)
{
    uint32_t twin = work->seams[seam].twin;
    if (twin != MZ_NONE) {
        unchain(work, work->seams[twin].next);
        pair(work, work->seams[seam].previous, twin);
    }
    unchain(work, seam);
}

static void claim(mz_patchwork *work, uint32_t patch, uint32_t first)
{
    work->patches[patch].seam = first;
    work->patches[patch].altered = true;
    MZ_EACH_SEAM (seam, work, patch)
        work->seams[seam].patch = patch;
}

void mz_patch_cut(mz_patchwork *work, uint32_t first, uint32_t second)
{
    if (!make_room(work, 0, 2, 1))
        return;
    mz_seam one = work->seams[first], other = work->seams[second];
    uint32_t across = work->seam_count++, back = work->seam_count++, added = work->patch_count++;
    work->seams[across] = (mz_seam){.corner = one.corner, .twin = back};
    work->seams[back] = (mz_seam){.corner = other.corner, .twin = across};
    chain(work, one.previous, across);
    chain(work, across, second);
    chain(work, other.previous, back);
    chain(work, back, first);
    work->patches[added] = work->patches[one.patch];
    claim(work, one.patch, across);
    claim(work, added, back);
}

double mz_patch_contact(const mz_patchwork *work, uint32_t patch, uint32_t other)
{
    double length = 0;
    uint32_t shared_seams = 0, shared_corners = 0;
    MZ_EACH_SEAM (seam, work, patch) {
        if (mz_seam_beyond(work, seam) == other) {
            length += mz_seam_length(work, seam);
            shared_seams++;
        }
        MZ_EACH_SEAM (far, work, other)
            shared_corners += work->seams[far].corner == work->seams[seam].corner;
    }
    /* One unbroken run has one more corner than it has seams. */
    return shared_corners == shared_seams + 1 ? length : 0;
}

void mz_patch_merge(mz_patchwork *work, uint32_t patch, uint32_t into)
{
    const mz_seam *seams = work->seams;
    uint32_t first = work->patches[patch].seam;
    while (mz_seam_beyond(work, first) != into ||
           mz_seam_beyond(work, seams[first].previous) == into)
        first = seams[first].next;
    uint32_t last = first;
    while (mz_seam_beyond(work, seams[last].next) == into)
        last = seams[last].next;

    uint32_t resumed = seams[seams[first].twin].next;
    chain(work, seams[first].previous, resumed);
    chain(work, seams[seams[last].twin].previous, seams[last].next);
    work->patches[patch].seam = MZ_NONE;
    claim(work, into, resumed);
}
