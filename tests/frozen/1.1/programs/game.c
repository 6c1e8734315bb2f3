/* A program that calls every function of the library. game.txt is what it prints. */
#include <mazefolio/mazefolio.h>
#include <stdio.h>
#include <stdlib.h>

static mz_error error;

static void *need(void *made)
{
    if (!made) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    return made;
}

/* Reads the graph both by its edges and by each cell's steps, with the inline code of graph.h. */
static void print_maze(const mz_graph *graph, const mz_maze *maze)
{
    printf("passages");
    MZ_EACH_EDGE (edge, graph) {
        mz_pair cells = mz_edge_cells(graph, edge);
        if (mz_is_passage(maze, edge) && mz_edge_between(graph, cells.a, cells.b) == edge)
            printf(" %u-%u", cells.a, cells.b);
    }
    printf("\nexits ");
    for (mz_cell cell = 0; cell < graph->cell_count; cell++) {
        int exits = 0;
        MZ_EACH_STEP (step, graph, cell)
            exits += mz_is_passage(maze, step.edge);
        printf("%d", exits);
    }
    mz_place place = mz_place_of(graph, mz_goal_of(maze));
    printf("\nfrom %u to %u, in row %u and column %u\n", mz_start_of(maze), mz_goal_of(maze),
           (unsigned)place.row, (unsigned)place.column);
}

static void print_route(const mz_maze *maze, const mz_algorithm *solver)
{
    uint32_t length;
    mz_cell *route = need(mz_solve(maze, solver, &length, &error));
    printf("route");
    for (uint32_t index = 0; index < length; index++)
        printf(" %u", route[index]);
    printf("\n");
    free(route);
}

/* A large grid may be stored in another way than a small one. */
static void print_large(const char *tiling, const mz_algorithm *generator)
{
    mz_grid *grid = need(mz_make_grid(tiling, 400, 400, &error));
    mz_maze *maze = need(mz_generate(grid, generator, 7, &error));
    const mz_graph *graph = mz_grid_graph(grid);
    uint32_t sum = 0;
    MZ_EACH_EDGE (edge, graph) {
        mz_pair cells = mz_edge_cells(graph, edge);
        if (mz_is_passage(maze, edge))
            sum += cells.a * cells.b + mz_place_of(graph, cells.b).column;
    }
    printf("%s, %u cells, checksum %u\n", tiling, graph->cell_count, sum);
    mz_free_maze(maze);
    mz_free_grid(grid);
}

int main(void)
{
    mz_algorithm *prim = need(mz_load_algorithm("prim", &error));
    mz_algorithm *braid = need(mz_load_algorithm("braid", &error));
    mz_algorithm *follower = need(mz_load_algorithm("wall-follower", &error));
    need(mz_set_option(prim, "variant", "cells", &error) ? prim : NULL);
    need(mz_set_option(braid, "share", "0.25", &error) ? braid : NULL);

    const char *tilings[] = {"square", "hex", "hex-flat", "triangle", "polar", "octagon", "diagonal"};
    for (size_t index = 0; index < sizeof tilings / sizeof *tilings; index++) {
        mz_grid *grid = need(mz_make_grid(tilings[index], 4, 3, &error));
        mz_maze *perfect = need(mz_generate(grid, prim, 7, &error));
        mz_maze *braided = need(mz_transform(perfect, braid, 8, &error));
        printf("%s, %u cells\n", tilings[index], mz_grid_graph(grid)->cell_count);
        print_maze(mz_grid_graph(grid), braided);
        print_route(perfect, follower);
        print_route(perfect, NULL);
        mz_free_grid(grid);
        mz_free_maze(perfect);
        mz_free_maze(braided);
    }

    print_large("polar", prim);
    print_large("triangle", prim);

    error.message[0] = 0;
    bool refused = !mz_make_grid("pentagon", 4, 3, &error) && error.message[0] &&
                   !mz_set_option(braid, "share", "2", NULL);
    printf("bad requests are %s\n", refused ? "refused" : "taken");
    mz_free_algorithm(prim);
    mz_free_algorithm(braid);
    mz_free_algorithm(follower);
    return EXIT_SUCCESS;
}
