/* A grid: cells, the edges between them, and their shapes. It never changes once made.
 *
 * Cell ids run floor by floor, and on a tiling row by row. The cells that pass under crossings
 * come last. */
#ifndef MZ_GRID_H
#define MZ_GRID_H

#include "artwork.h"
#include "core/base/arena.h"
#include "mesh.h"
#include "tiling.h"

/* One side of a cell. A cell's sides run clockwise on the page, each from where the last ended.
 * A side that two cells share appears in both, reversed, with the same two corner ids. */
typedef struct mz_side {
    mz_point from, to;
    uint32_t from_corner, to_corner; /* below the grid's corner_limit; no two floors share one */
    mz_cell neighbor;                /* the cell beyond it on the page, or MZ_NONE on a border */
    mz_edge edge;                    /* the edge through it, or MZ_NONE if it is always a wall */
    bool arc;                        /* it curves about the origin, by less than half a turn */
    bool outer;                      /* it borders the true outside, not a hole or a seam */
    bool under;                      /* its edge leads to the cell under a crossing */
    bool inked; /* it lies on the grid's artwork, which is drawn in its place */
    bool link;  /* it is on the border of a link between letters, and is drawn lightly */
} mz_side;

/* A cell of four or six sides with a second cell beneath it. The one beneath has the same centre
 * and place and no sides; it takes over the edges of `side` and of the side opposite. The bridge
 * keeps `deck` and its opposite, and a hexagon's other two sides have no edge. */
typedef struct mz_crossing {
    mz_cell over, under;
    uint32_t side, deck; /* they differ, and each is less than half the count of sides */
} mz_crossing;

/* An edge through two sides of the border that lie apart on the page. */
typedef struct mz_seam {
    mz_cell cells[2];
    uint32_t sides[2];
} mz_seam;

/* What a grid with seams would be if they were glued. */
typedef struct mz_surface {
    const char *name;
    mz_point ends[2]; /* the usual start and goal, from -1 to 1 across and down the page */
} mz_surface;

/* A turn about the grid's middle, or a mirror, that takes each cell and edge to another. */
typedef struct mz_symmetry {
    uint32_t order; /* how many times it is done to come back; 0 if the grid has none */
    bool mirror;
    mz_cell *cells; /* the image of each */
    mz_edge *edges;
    mz_edge hinge; /* the one passage between the two halves, or MZ_NONE if some cells stay put */
} mz_symmetry;

/* What a grid that is cut to words knows of them. Its border is the letters' outlines, but for the
 * sides that are marked as links. */
typedef struct mz_words {
    bool present;
    bool chained;     /* links lead from each letter to the next, and from one end to the other */
    mz_point ends[2]; /* then the usual start and goal: at the edge of the first and last letters */
} mz_words;

/* A cell and where it lies, for sorting cells into reading order. */
typedef struct mz_placed_cell {
    int32_t row;
    mz_cell cell;
    int64_t across; /* its column, or anything else that grows along a row */
} mz_placed_cell;

struct mz_grid;

/* How a whole tiling works out its shapes; see formula.h. A grid that has a formula is flat and
 * connected, has no holes, and has its cells in reading order. */
typedef struct mz_formula {
    mz_point (*center)(const struct mz_grid *grid, mz_cell cell);
    uint32_t (*side_count)(const struct mz_grid *grid, mz_cell cell);
    mz_side (*side_at)(const struct mz_grid *grid, mz_cell cell, uint32_t index);
    /* The first cell on the border from this one on. */
    mz_cell (*skip_inner_cells)(const struct mz_grid *grid, mz_cell cell);
} mz_formula;

typedef struct mz_grid {
    mz_graph graph;        /* first, so that its address is the grid's */
    mz_box bounds;         /* of one floor; all floors have the same coordinates */
    uint32_t corner_limit; /* 0 for a bare graph, whose cells have no sides */

    const mz_tiling *tiling; /* what the cells were cut from, or NULL */
    uint32_t size[2];        /* if each floor is a whole tiling: columns, rows; else 0 */
    double shortest_door;    /* no edge leads through a shorter side */
    double roomy_opening;    /* if not 0, its ends look for a gap this wide; it is not saved */
    mz_ring_form rings;      /* of a whole radial tiling that is not the plain one; else zeros */

    uint32_t floors[2];   /* {1, 1} when flat, {n, 1} in 3D, {n, m} in 4D */
    uint32_t floor_cells; /* cells on one floor, not counting those under crossings */

    uint32_t crossing_count;
    mz_crossing *crossings; /* in order of both `over` and `under` */

    uint32_t stair_count; /* 0 if every cell has stairs */
    mz_pair *stairs;      /* otherwise the only ones, which every maze has open */

    const mz_surface *surface; /* NULL if it has no seams */
    uint32_t seam_count;
    mz_seam *seams; /* floor by floor */

    mz_symmetry symmetry; /* which generators, transforms and tuning keep */

    /* The drawing that it fills, or NULL. The bounds then hold that too, and a side is outer only
     * where it has open paper beyond it. */
    mz_artwork *artwork;

    mz_words words;

    /* The rest is private. Shapes are stored, or else worked out by a formula. */
    const mz_formula *formula;          /* or NULL */
    const void *terms;                  /* the formula's own */
    mz_point *centers;                  /* NULL if they are not stored */
    mz_mesh mesh;                       /* zeros then, and on a bare graph */
    _Atomic(mz_placed_cell *) by_place; /* one floor's cells in reading order, once asked for */
    mz_arena memory; /* every other array; nothing is added once the grid is made */
    atomic_uint references;
} mz_grid;

/* Polygons to build a grid from. Two that share a side list the same two corners for it. Each is
 * simple, has no hole, and may run either way round. */
typedef struct mz_faces {
    uint32_t corner_count;
    const mz_point *corners;
    uint32_t count;
    const uint32_t *first;   /* count + 1 indices into loops */
    const uint32_t *loops;   /* each face's corners, in order */
    const bool *arcs;        /* as loops: is the side from this corner an arc? May be NULL */
    const mz_point *centers; /* may be NULL, for each face's centroid */
    const mz_place *places;  /* may be NULL, for rows and columns that follow the centres */
    const mz_tiling *tiling; /* that the faces were cut from; may be NULL */
    double shortest_door;    /* two faces get one edge, through their longest side this long */
} mz_faces;

/* A whole tiling, at least 1 x 1. A radial one has `rows` rings, the centre cell being the first.
 */
mz_grid *mz_grid_tile(mz_context *context, const char *name, uint32_t columns, uint32_t rows);

/* A whole polar grid in a form of its own. */
mz_grid *mz_grid_rings(mz_context *context, const mz_ring_form *form, uint32_t rings);

/* Face i becomes cell i. The cells need not be connected. */
mz_grid *mz_grid_from_faces(mz_context *context, const mz_faces *faces);

/* A bare graph of one node or more. Its edges must name nodes that it has, and may be parallel.
 * With no centres the nodes stand in a square array. */
mz_grid *mz_grid_from_graph(mz_context *context, uint32_t nodes, const mz_pair *edges,
                            uint32_t edge_count, const mz_point *centers);

/* The cells of a flat grid whose bit is set in `keep`, in their old order and places. */
mz_grid *mz_grid_select(mz_context *context, const mz_grid *grid, const uint64_t *keep);

/* One or more copies of a flat grid, with stairs (edges through no side) from each cell to its
 * twins on the next floors. Floor (i, j) is number i + j x floors, and its rows follow the previous
 * floor's. */
mz_grid *mz_grid_stack(mz_context *context, const mz_grid *grid, uint32_t floors, uint32_t wings);

/* The same with only these stairs. Each joins a cell to its twin on a next floor, and no cell has
 * two. */
mz_grid *mz_grid_stack_with(mz_context *context, const mz_grid *grid, const uint32_t floors[2],
                            const mz_pair *stairs, uint32_t count);

/* The same with `count` stairs from each floor to each next one, spread out by the seed. */
mz_grid *mz_grid_stack_sparsely(mz_context *context, const mz_grid *grid, const uint32_t floors[2],
                                uint32_t count, uint64_t seed);

/* A copy that is turned clockwise about the origin, for drawing. Its cells and their sides keep
 * their numbers, and its edges their order. */
mz_grid *mz_grid_rotate(mz_context *context, const mz_grid *grid, double degrees);

/* A grid that has no crossings, with these, in order of `over`; `under` is filled in. */
mz_grid *mz_grid_cross(mz_context *context, const mz_grid *grid, const mz_crossing *crossings,
                       uint32_t count);

/* The grid with crossings at `share` of the sites that can hold one together. */
mz_grid *mz_grid_weave(mz_context *context, const mz_grid *grid, double share, uint64_t seed);

mz_grid *mz_grid_retain(mz_grid *grid);
void mz_grid_release(mz_grid *grid); /* accepts NULL */

static inline bool mz_grid_is_radial(const mz_grid *grid)
{
    return grid->tiling && grid->tiling->radial;
}

static inline bool mz_grid_zigzags(const mz_grid *grid)
{
    return grid->tiling && grid->tiling->zigzag;
}

static inline bool mz_side_is_seam(const mz_side *side)
{
    return side->neighbor == MZ_NONE && side->edge != MZ_NONE;
}

/* Whether it has no floors and no crossings. */
static inline bool mz_grid_is_flat(const mz_grid *grid)
{
    return grid->floor_cells == grid->graph.cell_count;
}

/* How many cells are not under a crossing. */
static inline uint32_t mz_top_cell_count(const mz_grid *grid)
{
    return grid->graph.cell_count - grid->crossing_count;
}

static inline uint32_t mz_floor_count(const mz_grid *grid)
{
    return grid->floors[0] * grid->floors[1];
}

/* The next four take constant time. */
mz_point mz_cell_center(const mz_grid *grid, mz_cell cell);
uint32_t mz_cell_floor(const mz_grid *grid, mz_cell cell);
uint32_t mz_side_count(const mz_grid *grid, mz_cell cell);
mz_side mz_side_at(const mz_grid *grid, mz_cell cell, uint32_t index);

/* For visiting the border: a later cell, or the count of cells. Only cells that have an edge
 * through every side are passed over. */
mz_cell mz_next_border_cell(const mz_grid *grid, mz_cell cell);

/* Finds the first floor's cell at a place within its rows and columns, or MZ_NONE. */
bool mz_cell_at(mz_context *context, mz_grid *grid, mz_place place, mz_cell *cell);

/* Whether a side of the cell faces the true outside. */
bool mz_cell_on_border(const mz_grid *grid, mz_cell cell);

/* The crossing that a cell is the top or the bottom of, or NULL. */
const mz_crossing *mz_crossing_at(const mz_grid *grid, mz_cell cell);

/* The point halfway along a side, and its length, on the arc if it is one. */
mz_point mz_side_middle(const mz_side *side);
double mz_side_length(const mz_side *side);

/* ---- For the files that build grids ---- */

/* A flat grid with no graph yet, and zeroed centres and mesh of these sizes, which may be 0. */
mz_grid *mz_grid_new(mz_context *context, size_t cells, size_t sides, uint32_t corners);

/* Returns the grid if it was built, and releases it if not. Accepts NULL. */
mz_grid *mz_grid_finish(mz_grid *grid, bool built);

/* A graph in the table storage, whose edge i joins pairs[i]. Both arrays must be in the arena,
 * which gets the graph's others too. It fails if the arena has. */
bool mz_graph_build(mz_arena *memory, mz_graph *graph, uint32_t cell_count, const mz_place *places,
                    uint32_t edge_count, mz_pair *pairs);

/* Copies a table that works out its pairs and places, and stores those in the arena. `stored` may
 * be the graph itself. */
bool mz_graph_tabulate(mz_arena *memory, const mz_graph *graph, mz_graph *stored);

/* A graph in the lattice storage, but for its count of edges and its greatest degree. */
mz_graph mz_lattice_graph(uint32_t columns, uint32_t rows, const uint8_t *directions);

/* Gives a flat grid of polygons that is not yet shared its artwork, which it takes over. None of
 * its sides is then outer or inked until it is marked so. */
void mz_grid_illustrate(mz_grid *grid, mz_artwork *artwork);

/* Refuses a point that is not a number, or too far out to draw. */
bool mz_check_point(mz_context *context, mz_point point);

/* A different place for each of its cells, in rows and columns that follow the centres. */
mz_place *mz_places_from_centers(mz_context *context, mz_grid *grid);

/* Sorts by row, then along the row, and then by id. */
void mz_sort_placed_cells(mz_placed_cell *cells, uint32_t count);

/* The order of a grid's crossings, for qsort. */
int mz_compare_crossings(const void *left, const void *right);

#endif
