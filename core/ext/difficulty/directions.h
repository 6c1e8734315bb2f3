/* Directions and turns as a solver sees them, in integers, because they decide passages. */
#ifndef MZ_DIRECTIONS_H
#define MZ_DIRECTIONS_H

#include "core/base/arena.h"
#include "core/grid/grid.h"

#include <stdlib.h>

/* Headings are whole degrees below 360. Stairs have headings of their own: MZ_STAIRS and the next
 * for down and up, and two more for the fourth dimension. */
#define MZ_STAIRS 360

/* A turn is in degrees from -179 to 180, or one of these. */
#define MZ_NO_TURN 1000    /* there is no step before this one */
#define MZ_STAIR_TURN 1001 /* on to or off stairs, which counts as a right angle */

/* A change of direction smaller than this is not counted as a turn, though it has its price. */
#define MZ_LEAST_TURN 30

/* A chance of one half, in the units of mz_wrong_turn_chance. */
#define MZ_EVEN_CHANCE 16384

/* The direction table of a grid. */
typedef struct mz_directions {
    const mz_grid *grid;
    uint16_t (*headings)[2]; /* by edge, on leaving its lower and its higher cell */
    uint16_t lattice[2][4];  /* in their place on a lattice: by parity of row, and direction */
    bool staggered;          /* the two parities differ */
    bool zigzag;             /* a straight corridor turns left and right in turn: triangles */
} mz_directions;

bool mz_read_directions(mz_arena *arena, mz_directions *directions, const mz_grid *grid);

/* The chance that a solver at `cell` who is bound for `goal` takes the exit to `wrong` before the
 * one to `right`. */
uint32_t mz_wrong_turn_chance(const mz_grid *grid, mz_cell cell, mz_cell goal, mz_cell wrong,
                              mz_cell right);

/* The heading on leaving `cell` by one of its edges. */
static inline int mz_heading(const mz_directions *directions, mz_cell cell, mz_edge edge)
{
    const mz_graph *graph = &directions->grid->graph;
    if (directions->headings)
        return directions->headings[edge][mz_edge_cells(graph, edge).a != cell];
    mz_cell owner = edge / 4;
    int heading =
        directions->lattice[directions->staggered ? owner / graph->columns % 2 : 0][edge % 4];
    return heading + (owner != cell) * (180 - 360 * (heading >= 180));
}

/* The turn made in `cell` between two of its edges. `in` may be MZ_NONE. */
static inline int mz_turn(const mz_directions *directions, mz_cell cell, mz_edge in, mz_edge out)
{
    if (in == MZ_NONE)
        return MZ_NO_TURN;
    int back = mz_heading(directions, cell, in);
    int ahead = mz_heading(directions, cell, out);
    if (back >= MZ_STAIRS || ahead >= MZ_STAIRS)
        return back >= MZ_STAIRS && (back ^ 1) == ahead ? 0 : MZ_STAIR_TURN;
    int turn = ahead - back - 180;
    turn += turn <= -180 ? 360 : 0;
    return turn <= -180 ? turn + 360 : turn;
}

/* How far the corridor bends, in degrees, at a turn that follows the turn `before`. Among
 * triangles the eye follows the line from door to door, which takes the mean of the two. */
static inline int mz_bend(const mz_directions *directions, int before, int turn)
{
    if (turn >= MZ_NO_TURN)
        return turn == MZ_STAIR_TURN ? 90 : 0;
    if (!directions->zigzag)
        return abs(turn);
    return before >= MZ_NO_TURN ? 0 : abs(before + turn) / 2;
}

#endif
