/* Prints the passages of a hex maze, and its solution.
 *   cc embed.c $(pkg-config --cflags --libs libmazefolio) -o embed */
#include <mazefolio/mazefolio.h>
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    mz_error error;
    uint32_t length;
    mz_grid *grid = mz_make_grid("hex", 6, 4, &error);
    mz_algorithm *wilson = grid ? mz_load_algorithm("wilson", &error) : NULL;
    mz_maze *maze = wilson ? mz_generate(grid, wilson, 7, &error) : NULL;
    mz_cell *route = maze ? mz_solve(maze, NULL, &length, &error) : NULL;
    int status = route ? EXIT_SUCCESS : EXIT_FAILURE;

    if (route) {
        const mz_graph *graph = mz_grid_graph(grid);
        MZ_EACH_EDGE (edge, graph) {
            mz_pair cells = mz_edge_cells(graph, edge);
            if (mz_is_passage(maze, edge))
                printf("%u %u\n", cells.a, cells.b);
        }
        printf("solution:");
        for (uint32_t index = 0; index < length; index++)
            printf(" %u", route[index]);
        printf("\n");
    } else {
        fprintf(stderr, "%s\n", error.message);
    }

    free(route);
    mz_free_maze(maze);
    mz_free_algorithm(wilson);
    mz_free_grid(grid);
    return status;
}
