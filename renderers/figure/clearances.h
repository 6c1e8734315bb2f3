/* The measures of a maze that line weights and markers are chosen from, in the grid's units. */
#ifndef MZ_CLEARANCES_H
#define MZ_CLEARANCES_H

#include "core/maze/maze.h"
#include "path.h"
#include "relaxed/relax.h"

/* Where the marker of an end belongs: in its opening, or else in its cell. */
typedef struct mz_gate {
    uint32_t floor;
    mz_point center;
    double width; /* of the circle that fits in the cell */
    bool open;
    mz_point opening, outward; /* the middle of the gap, and a unit vector */
} mz_gate;

typedef struct mz_clearances {
    double door;      /* the mean width of the sides that a passage can cross */
    double narrowest; /* the least of those */
    double tightest;  /* the least room, across, that a passage has along its centre line */
    bool square;      /* every side is level or upright */
    bool crowded;     /* the tightest places may have another passage beside them, not the border */
    bool woven, illustrated, lettered;
    bool skew;                           /* its bridges are in hexagons */
    mz_gate gates[2];                    /* of the start and the goal */
    mz_gate entrances[MZ_MAX_ENTRANCES]; /* the start's gate is as narrow as any of these */
    mz_path border;    /* one floor's and its artwork, as straight pieces with two points each */
    mz_chains *chains; /* if it was relaxed; the rest is then measured on these */
} mz_clearances;

/* Refuses a bare graph, and too many cells. */
bool mz_check_drawable(mz_context *context, const mz_grid *grid);

/* Relaxes the maze first, unless `how` is NULL. */
mz_clearances *mz_measure_clearances(mz_context *context, const mz_maze *maze,
                                     const mz_relaxation *how);
void mz_clearances_free(mz_clearances *room); /* accepts NULL */

/* Whether the line from a to b keeps this far from the border, which includes the openings. */
bool mz_clears_border(const mz_clearances *room, mz_point a, mz_point b, double distance);

#endif
