/* Prints the ends and the passages of some mazes, with cells counted from 1. */
#include <mazefolio/mazefolio.h>
#include <stdio.h>

#define SEED UINT64_C(1234567890123)

static void print(const char *tiling, const char *name, const mz_algorithm *transform)
{
    mz_grid *grid = mz_make_grid(tiling, 6, 6, NULL);
    mz_algorithm *generator = mz_load_algorithm(name, NULL);
    mz_maze *carved = mz_generate(grid, generator, SEED, NULL);
    mz_maze *maze = mz_transform(carved, transform, SEED, NULL);
    printf("%s %s %u %u", tiling, name, mz_start_of(maze) + 1, mz_goal_of(maze) + 1);
    MZ_EACH_EDGE (edge, mz_grid_graph(grid)) {
        mz_pair cells = mz_edge_cells(mz_grid_graph(grid), edge);
        if (mz_is_passage(maze, edge))
            printf(" %u-%u", cells.a + 1, cells.b + 1);
    }
    printf("\n");
    mz_free_maze(maze);
    mz_free_maze(carved);
    mz_free_algorithm(generator);
    mz_free_grid(grid);
}

int main(void)
{
    /* One plain, one that depends on the ends, one with solid cells, one with ends of its own. */
    static const char *const generators[] = {"backtracker", "vortex", "city", "labyrinth"};
    static const char *const tilings[] = {"square", "hex", "polar"};
    mz_algorithm *braid = mz_load_algorithm("braid", NULL);
    mz_set_option(braid, "share", "0.25", NULL);
    for (int index = 0; index < 12; index++)
        print(tilings[index % 3], generators[index / 3], braid);
    mz_free_algorithm(braid);
    return 0;
}
