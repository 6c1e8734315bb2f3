/* Chains: the walls, the border and the passages of a flat maze as beads on short ties, which
 * relaxation moves. Each cell keeps its corners, its doors and a hub, so all that is placed by
 * cells can follow. */
#ifndef MZ_CHAINS_H
#define MZ_CHAINS_H

#include "core/base/list.h"
#include "core/maze/maze.h"

/* The usual length of a tie in a wall, as a share of the scale. */
#define MZ_WALL_TIE (1.0 / 3)

/* What a bead or a tie is part of. */
typedef enum mz_role {
    MZ_IN_NOTHING, /* a corner that no wall comes to, or a tie from a corner to its door */
    MZ_IN_WALL,
    MZ_IN_BORDER,  /* also the lines of a drawing */
    MZ_IN_OPENING, /* a gap in the border, which walls keep away from as from the rest of it */
    MZ_IN_PASSAGE
} mz_role;

typedef struct mz_bead {
    mz_point point;
    float scale; /* the usual distance between walls about here */
    float room;  /* from a passage to the nearest wall, or the reverse; set by relaxation */
    mz_cell cell;
    uint32_t post; /* if it is a corner on the border, the border's own bead there; or MZ_NONE */
    uint8_t role;
    bool pinned;
} mz_bead;

typedef struct mz_tie {
    uint32_t beads[2]; /* the border's run clockwise round their cell */
    mz_cell cells[2];  /* to either side; both are the same if it has only one */
    float room;        /* likewise */
    uint8_t role;
    bool arc; /* it lay on a circle about the origin */
} mz_tie;

/* Beads with consecutive numbers. */
typedef struct mz_bead_run {
    uint32_t first, count;
} mz_bead_run;

/* What became of a cell's side. */
typedef struct mz_chained_side {
    mz_bead_run between; /* its corners, in the order of the lower of its two cells */
    uint32_t door;       /* the bead at which a passage crosses it, or MZ_NONE */
    mz_bead_run spoke;   /* from the cell's hub to that door, without either */
} mz_chained_side;

typedef struct mz_chains {
    MZ_LIST(mz_bead) beads; /* the grid's corners by their ids, the cells' hubs, and the rest */
    MZ_LIST(mz_tie) ties;
    uint32_t first_hub;
    uint32_t *first_side; /* of each cell */
    mz_chained_side *sides;
    double area;        /* of all the cells */
    double least_scale; /* of any of them */

    /* These are set by relaxation. */
    double wall_room, border_room; /* the least that any tie of each has */
    double tight_room; /* a mean of the walls' room that is ruled by the tighter places */
} mz_chains;

/* The grid must be flat. The beads lie where the grid has its sides and centres. */
mz_chains *mz_chain_maze(mz_context *context, const mz_maze *maze);

size_t mz_chains_bytes(const mz_chains *chains); /* accepts NULL */
void mz_chains_free(mz_chains *chains);          /* accepts NULL */

static inline const mz_bead *mz_hub_of(const mz_chains *chains, mz_cell cell)
{
    return &chains->beads.items[chains->first_hub + cell];
}

static inline const mz_chained_side *mz_chained_side_at(const mz_chains *chains, mz_cell cell,
                                                        uint32_t index)
{
    return &chains->sides[chains->first_side[cell] + index];
}

static inline mz_point mz_bead_point(const mz_chains *chains, uint32_t bead)
{
    return chains->beads.items[bead].point;
}

static inline double mz_tie_length(const mz_chains *chains, const mz_tie *tie)
{
    return mz_distance(mz_bead_point(chains, tie->beads[0]), mz_bead_point(chains, tie->beads[1]));
}

#define MZ_EACH_TIE(tie, chains)                \
    for (mz_tie * (tie) = (chains)->ties.items; \
         (tie) < (chains)->ties.items + (chains)->ties.count; (tie)++)

/* Whether it is a cell's corner that stands on the border. */
static inline bool mz_is_foot(const mz_bead *bead)
{
    return bead->post != MZ_NONE;
}

/* Whether a tie lies where the grid has it. */
static inline bool mz_tie_stays(const mz_chains *chains, const mz_tie *tie)
{
    return chains->beads.items[tie->beads[0]].pinned && chains->beads.items[tie->beads[1]].pinned;
}

/* Whether it is ink that a pencil may not cross. */
static inline bool mz_bars_way(mz_role role)
{
    return role == MZ_IN_WALL || role == MZ_IN_BORDER;
}

#endif
