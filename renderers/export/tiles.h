/* A cell as a tile of a game's map. An end's opening in the border counts as an open side. */
#ifndef MZ_TILES_H
#define MZ_TILES_H

#include "core/maze/maze.h"

/* The ways out of a square tile, clockwise from the top. */
enum { MZ_TILE_NORTH = 1, MZ_TILE_EAST = 2, MZ_TILE_SOUTH = 4, MZ_TILE_WEST = 8 };

typedef struct mz_tile {
    const char *type;
    int rotation;  /* degrees clockwise; 0 unless the grid is of squares */
    unsigned ways; /* on squares: the open directions */
    bool under;    /* it is the cell beneath a crossing */
} mz_tile;

/* Whether the cells were cut from squares, and every edge still leads to the next square. */
bool mz_grid_is_of_squares(const mz_grid *grid);

/* Whether a cell is of a hex tiling, and as that tiling made it. */
bool mz_is_whole_hexagon(const mz_grid *grid, mz_cell cell);

/* Which way a whole hexagon's side faces: from 0 to 5, clockwise from the top or the upper left. */
unsigned mz_hexagon_way(const mz_grid *grid, mz_cell cell, uint32_t index);

/* `squares` is what mz_grid_is_of_squares said. */
mz_tile mz_classify_tile(const mz_maze *maze, mz_cell cell, bool squares);

/* On squares, the direction in which an end opens the border, or 0. */
unsigned mz_opening_way(const mz_grid *grid, mz_end end);

#endif
