/* A half-edge mesh: polygons that share their edges and can be cut and merged, on their way to
 * becoming cells. A "half" is the index of a half-edge. */
#ifndef MZ_HALF_EDGES_H
#define MZ_HALF_EDGES_H

#include "core/base/list.h"
#include "core/grid/grid.h"
#include "outline.h"

/* Coordinates that must match exactly are rounded to this many steps in a cell's width. */
#define MZ_SNAP_STEPS 65536.0

static inline mz_point mz_snap(mz_point point)
{
    return (mz_point){round(point.x * MZ_SNAP_STEPS) / MZ_SNAP_STEPS,
                      round(point.y * MZ_SNAP_STEPS) / MZ_SNAP_STEPS};
}

/* One side of one face. It runs clockwise, from its corner to the next half-edge's. */
typedef struct mz_half_edge {
    uint32_t corner, next, previous, face;
    uint32_t twin; /* the same side in the face beyond, or MZ_NONE on the border */
    bool arc;
} mz_half_edge;

typedef struct mz_face {
    uint32_t half; /* any of its half-edges, or MZ_NONE once it is gone */
    mz_cell tile;  /* the cell of the tiling that most of it came from */
    bool altered;  /* it is not simply that cell */
    mz_point center;
} mz_face;

/* An empty one is zeros but for its first four members. After a failure nothing changes it. */
typedef struct mz_half_edges {
    mz_context *context;
    const mz_grid *tiling; /* what the faces are cut from, or NULL */
    double shortest_door;
    double ink; /* how much more room than a wall's the line along the border takes, if any */
    bool failed;
    mz_point *corners;
    mz_half_edge *halves;
    mz_face *faces;
    uint32_t corner_count, half_count, face_count;

    size_t corner_capacity, half_capacity, face_capacity;
    uint32_t *slots; /* a hash table of corner + 1, by snapped position */
    size_t slot_count;
    MZ_LIST(mz_point) sketch;
} mz_half_edges;

/* Runs its body with `half` set to each half-edge of a face. */
#define MZ_EACH_HALF_EDGE(half_, mesh, face_)                                       \
    for (uint32_t half_##_first = (mesh)->faces[face_].half, half_ = half_##_first; \
         half_ != MZ_NONE;                                                          \
         half_ = (mesh)->halves[half_].next == half_##_first ? MZ_NONE              \
                                                             : (mesh)->halves[half_].next)

static inline mz_point mz_half_from(const mz_half_edges *mesh, uint32_t half)
{
    return mesh->corners[mesh->halves[half].corner];
}

static inline mz_point mz_half_to(const mz_half_edges *mesh, uint32_t half)
{
    return mz_half_from(mesh, mesh->halves[half].next);
}

static inline double mz_half_length(const mz_half_edges *mesh, uint32_t half)
{
    return mz_distance(mz_half_from(mesh, half), mz_half_to(mesh, half));
}

static inline bool mz_half_on_border(const mz_half_edges *mesh, uint32_t half)
{
    return mesh->halves[half].twin == MZ_NONE;
}

/* The face on the other side, or MZ_NONE. */
static inline uint32_t mz_half_beyond(const mz_half_edges *mesh, uint32_t half)
{
    return mz_half_on_border(mesh, half) ? MZ_NONE : mesh->halves[mesh->halves[half].twin].face;
}

void mz_half_edges_free(mz_half_edges *mesh);

/* Adds a simple polygon, running either way. Points that snap together are one corner. */
void mz_add_face(mz_half_edges *mesh, mz_ring ring, mz_face face);

/* Pairs the half-edges with their twins, once every face is added. */
void mz_pair_twins(mz_half_edges *mesh);

/* Gathers points into a ring, which lasts until the next is begun. After a failure it has one. */
void mz_sketch(mz_half_edges *mesh, mz_point point);
mz_ring mz_end_sketch(mz_half_edges *mesh);

/* Such a ring of a face's corners, starting with its first half-edge's. */
mz_ring mz_face_ring(mz_half_edges *mesh, uint32_t face);

/* Puts a corner in a half-edge and its twin, and returns the one that starts there. */
uint32_t mz_half_split(mz_half_edges *mesh, uint32_t half, mz_point point);

/* A grid makes a door of any shared side that is long enough, so one that cannot be walked through
 * is handed over in parts that are not. */
void mz_half_wall_up(mz_half_edges *mesh, uint32_t half);

/* Whether no third side meets a half-edge and the one before it; and making those two into one. */
bool mz_half_continues(const mz_half_edges *mesh, uint32_t half);
void mz_half_absorb(mz_half_edges *mesh, uint32_t half);

/* Makes twins of two border half-edges that run side by side, and one corner of each pair of ends.
 * No other face may have a corner of the second. */
void mz_half_stitch(mz_half_edges *mesh, uint32_t half, uint32_t twin);

/* Cuts a face in two between the corners at which two of its half-edges start. */
void mz_face_cut(mz_half_edges *mesh, uint32_t first, uint32_t second);

/* The length of the border between two faces, or 0 if their union is no simple polygon. */
double mz_face_contact(const mz_half_edges *mesh, uint32_t face, uint32_t other);

/* Gives a face to another with which it has contact. */
void mz_face_merge(mz_half_edges *mesh, uint32_t face, uint32_t into);

/* Takes a face away, which leaves its neighbours on the border. */
void mz_face_discard(mz_half_edges *mesh, uint32_t face);

/* Frees the mesh and, unless it has failed, gives its faces as cells in the order of their tiles.
 * `tiles`, if given, has room for every face, and is set to each cell's tile. */
mz_grid *mz_half_edges_grid(mz_half_edges *mesh, mz_cell *tiles);

#endif
