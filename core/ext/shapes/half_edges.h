/* Polygons that share their sides and can be cut and merged, on their way to becoming cells. */
#ifndef MZ_PATCHWORK_H
#define MZ_PATCHWORK_H

#include "core/grid/grid.h"
#include "outline.h"

/* One side of one patch. It runs clockwise, from its corner to the next seam's. */
typedef struct mz_seam {
    uint32_t corner, next, previous, patch;
    uint32_t twin; /* the same side in the patch beyond, or MZ_NONE on the border */
    bool arc;
} mz_seam;

typedef struct mz_patch {
    uint32_t seam; /* any of its seams, or MZ_NONE once it is gone */
    mz_cell tile;  /* the cell of the tiling that most of it came from */
    bool altered;  /* it is not simply that cell */
    mz_point center;
} mz_patch;

/* All zeros but the context is an empty one. After a failed allocation nothing changes it. */
typedef struct mz_patchwork {
    mz_context *context;
    bool failed;
    mz_point *corners;
    mz_seam *seams;
    mz_patch *patches;
    uint32_t corner_count, seam_count, patch_count;

    size_t corner_capacity, seam_capacity, patch_capacity, ring_capacity;
    uint32_t *slots; /* a hash table of corner + 1, by snapped position */
    size_t slot_count;
    mz_point *ring;
} mz_patchwork;

/* Runs its body with `seam` set to each seam of a patch. */
#define MZ_EACH_SEAM(seam_, work, patch_)                                              \
    for (uint32_t seam_##_first = (work)->patches[patch_].seam, seam_ = seam_##_first; \
         seam_ != MZ_NONE;                                                             \
         seam_ = (work)->seams[seam_].next == seam_##_first ? MZ_NONE : (work)->seams[seam_].next)

static inline mz_point mz_seam_from(const mz_patchwork *work, uint32_t seam)
{
    return work->corners[work->seams[seam].corner];
}

static inline mz_point mz_seam_to(const mz_patchwork *work, uint32_t seam)
{
    return mz_seam_from(work, work->seams[seam].next);
}

static inline double mz_seam_length(const mz_patchwork *work, uint32_t seam)
{
    return mz_distance(mz_seam_from(work, seam), mz_seam_to(work, seam));
}

/* The patch on the other side, or MZ_NONE. */
static inline uint32_t mz_seam_beyond(const mz_patchwork *work, uint32_t seam)
{
    uint32_t twin = work->seams[seam].twin;
    return twin == MZ_NONE ? MZ_NONE : work->seams[twin].patch;
}

void mz_patchwork_free(mz_patchwork *work);

/* Adds a simple polygon, running either way. Points that snap together are one corner. */
void mz_patchwork_add(mz_patchwork *work, mz_ring ring, mz_patch patch);

/* Pairs the seams with their twins, once every patch is added. */
void mz_patchwork_stitch(mz_patchwork *work);

/* A patch's corners, starting with its first seam's. They last until the next call. */
mz_ring mz_patch_ring(mz_patchwork *work, uint32_t patch);

/* Puts a corner in a seam and its twin, and returns the seam that starts there. */
uint32_t mz_seam_split(mz_patchwork *work, uint32_t seam, mz_point point);

/* Whether no third side meets a seam and the one before it; and making those two into one. */
bool mz_seam_continues(const mz_patchwork *work, uint32_t seam);
void mz_seam_absorb(mz_patchwork *work, uint32_t seam);

/* Cuts a patch in two between the corners at which two of its seams start. */
void mz_patch_cut(mz_patchwork *work, uint32_t first, uint32_t second);

/* The length of the border between two patches, or 0 if their union is no simple polygon. */
double mz_patch_contact(const mz_patchwork *work, uint32_t patch, uint32_t other);

/* Gives a patch to another with which it has contact. */
void mz_patch_merge(mz_patchwork *work, uint32_t patch, uint32_t into);

/* The patches as cells, in the order of their tiles and at their places. With no tiling they keep
 * their order. `tiles`, if given, is set to each cell's tile, for the caller to free. */
mz_grid *mz_patchwork_grid(mz_patchwork *work, const mz_grid *tiling, double shortest_door,
                           mz_cell **tiles);

/* Whether a grid has this tiling. It goes by name, as each Lua module has its own copy of the
 * tilings. */
bool mz_cut_from(const mz_grid *grid, const char *tiling);

#endif
