#include "postponed.h"

#include "drawing.h"

#include <stdlib.h>
#include <string.h>

typedef struct postponed_maze {
    mz_postponed postponed;
    mz_maze *maze;
    const mz_style *style;
    mz_weights weights;
    mz_drawing_options options;
    mz_arena arena; /* of the arrays in the options */
} postponed_maze;

static mz_figure *draw(mz_context *context, const mz_postponed *postponed)
{
    const postponed_maze *own = (const postponed_maze *)postponed;
    return mz_figure_of_maze(context, own->maze, NULL, own->style, &own->weights, &own->options);
}

static void release(mz_postponed *postponed)
{
    postponed_maze *own = (postponed_maze *)postponed;
    mz_maze_free(own->maze);
    mz_arena_free(&own->arena);
    free(own);
}

static void *keep(mz_arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = items ? mz_take(arena, count, size) : NULL;
    return copy ? memcpy(copy, items, count * size) : NULL;
}

static bool keep_options(postponed_maze *own, const mz_grid *grid)
{
    mz_arena *arena = &own->arena;
    mz_drawing_options *options = &own->options;
    size_t cells = grid->graph.cell_count, words = mz_bit_words(cells);
    options->cell_colors = keep(arena, options->cell_colors, cells, sizeof(mz_color));
    options->tones = keep(arena, options->tones, cells, sizeof(double));
    options->floors = keep(arena, options->floors, mz_floor_count(grid), sizeof(mz_point));
    options->route.cells =
        keep(arena, options->route.cells, options->route.length, sizeof(mz_cell));
    options->unmarked = keep(arena, options->unmarked, words, sizeof(uint64_t));
    options->crowded = keep(arena, options->crowded, words, sizeof(uint64_t));
    return !arena->failed;
}

mz_figure *mz_postpone_figure(mz_context *context, const mz_maze *maze, const mz_style *style,
                              const mz_weights *weights, const mz_drawing_options *options)
{
    mz_figure *figure =
        mz_check_drawable(context, maze->grid) ? mz_allocate(context, 1, sizeof *figure) : NULL;
    postponed_maze *own = figure ? mz_allocate(context, 1, sizeof *own) : NULL;
    if (own) {
        *own = (postponed_maze){{draw, release}, mz_maze_copy(context, maze), style, *weights,
                                *options,        {.context = context}};
        figure->postponed = &own->postponed;
    }
    if (own && own->maze && keep_options(own, maze->grid))
        return figure;
    mz_figure_free(figure);
    return NULL;
}
