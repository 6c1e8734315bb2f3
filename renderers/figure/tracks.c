#include "tracks.h"

#include "legs.h"

/* The room that is left between the outer tracks and the walls, in all, as a share of a track. */
static const double VERGE = 0.3;

/* A number for the way into a step. That of the same passage the other way differs in bit 0. */
static size_t way_into(const mz_sketch *sketch, uint32_t step)
{
    mz_cell from = sketch->options->route.cells[step - 1], to = sketch->options->route.cells[step];
    return 2 * (size_t)mz_drawn_edge(sketch->maze, from, to) + (from < to);
}

/* The width about a leg's centre line that no wall's ink enters. */
static double clear_width(const mz_sketch *sketch, uint32_t step)
{
    const mz_weights *weights = sketch->weights;
    double room = fmin(1, mz_leg_room(sketch, mz_leg_at(sketch, step)));
    double clear = room - 1.05 * weights->solution_loss;
    if (weights->pipe > 0)
        clear = fmin(clear, weights->pipe - weights->wall);
    return fmax(clear, 0.1);
}

const mz_track *mz_lay_tracks(mz_sketch *sketch)
{
    const mz_route *route = &sketch->options->route;
    size_t ways = 2 * (size_t)sketch->grid->graph.edge_limit + 2;
    mz_track *tracks = mz_take(&sketch->arena, (size_t)route->length + 1, sizeof *tracks);
    uint32_t *uses = mz_take(&sketch->arena, ways, sizeof *uses);
    uint32_t *laid = mz_take(&sketch->arena, ways, sizeof *laid);
    uint32_t *visits = mz_take(&sketch->arena, sketch->grid->graph.cell_count, sizeof *visits);
    if (!tracks || !uses || !laid || !visits)
        return NULL;
    for (uint32_t step = 0; step < route->length; step++) {
        visits[route->cells[step]]++;
        if (step > 0)
            uses[way_into(sketch, step)]++;
    }

    double behind = INFINITY;
    for (uint32_t step = 0; step <= route->length && mz_goes_on(sketch, step); step++) {
        double ahead = step < route->length ? clear_width(sketch, step) : INFINITY;
        uint32_t count = 1, place = 0;
        if (step > 0 && step < route->length) {
            size_t way = way_into(sketch, step);
            count = uses[way] + uses[way ^ 1];
            place = laid[way]++;
        }
        double width = fmin(behind, ahead) / (count + VERGE);
        tracks[step] = (mz_track){count, width, ((count - 1) / 2.0 - place) * width, false};
        if (step > 0) {
            uint32_t times = visits[route->cells[step - 1]];
            tracks[step - 1].forks = times > count || times > tracks[step - 1].count;
        }
        behind = ahead;
    }
    return sketch->arena.failed ? NULL : tracks;
}
