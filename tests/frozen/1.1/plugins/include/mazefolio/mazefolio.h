/* libmazefolio: making and solving mazes from a program of your own, in C or C++.
 *
 * Build with `pkg-config --cflags --libs libmazefolio`, or link CMake's mazefolio::mazefolio. What
 * this header declares is kept in every later release; the library's other symbols are private.
 *
 * A call that fails returns NULL or false, and says why in `error` unless that is NULL. Objects may
 * be freed in any order. Threads may share one, as long as none of them changes or frees it. */
#ifndef MAZEFOLIO_MAZEFOLIO_H
#define MAZEFOLIO_MAZEFOLIO_H

#include "graph.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mz_grid mz_grid;
typedef struct mz_maze mz_maze;
typedef struct mz_algorithm mz_algorithm; /* a plugin, with a value for each of its options */

typedef struct mz_error {
    char message[1024];
} mz_error;

/* A whole grid of "square", "hex", "hex-flat", "triangle", "polar", "octagon" or "diagonal" cells.
 * A polar one has `rows` rings, and does not use `columns`. */
mz_grid *mz_make_grid(const char *tiling, uint32_t columns, uint32_t rows, mz_error *error);

/* Its cells and edges, to be read with graph.h. They last as long as the grid or a maze on it. */
const mz_graph *mz_grid_graph(const mz_grid *grid);

/* One of mazefolio's own plugins by its name, or any by the path of its .so file. */
mz_algorithm *mz_load_algorithm(const char *name, mz_error *error);

/* The value is a number, "true" or "false", the name of a choice, or a text. */
bool mz_set_option(mz_algorithm *algorithm, const char *option, const char *value, mz_error *error);

/* The same maze as `mazefolio maze` makes from that grid, generator and seed. */
mz_maze *mz_generate(const mz_grid *grid, const mz_algorithm *generator, uint64_t seed,
                     mz_error *error);

/* A new maze. With the seed that made the old one, it is the same as from a first --apply. */
mz_maze *mz_transform(const mz_maze *maze, const mz_algorithm *transform, uint64_t seed,
                      mz_error *error);

bool mz_is_passage(const mz_maze *maze, mz_edge edge);
mz_cell mz_start_of(const mz_maze *maze);
mz_cell mz_goal_of(const mz_maze *maze);

/* The cells from the start to the goal, to be released with free(). With a NULL solver the route is
 * the shortest. If none is found the call succeeds, and `length` is 0. */
mz_cell *mz_solve(const mz_maze *maze, const mz_algorithm *solver, uint32_t *length,
                  mz_error *error);

/* Each accepts NULL. */
void mz_free_grid(mz_grid *grid);
void mz_free_algorithm(mz_algorithm *algorithm);
void mz_free_maze(mz_maze *maze);

#ifdef __cplusplus
}
#endif

#endif
