/* The organic style: walls that flow like coral, with no trace of the grid. */
#include "renderers/figure/cells.h"
#include "renderers/figure/relaxed/course.h"
#include "renderers/figure/relaxed/strands.h"
#include "renderers/figure/relaxed/tones.h"

/* The paper that is left between two walls, at the least, as a share of a cell. */
static const double GAP = 0.5;

/* Walls that went far would smear a picture, or leave an item beside another turning than its own.
 */
static mz_relaxation relaxation(const mz_grid *grid, bool toned, bool furnished)
{
    if (toned)
        return (mz_relaxation){
            .rounds = 40, .swirl = grid->tiling ? 0.3 : 0, .tether = 0.02, .corridor = 0.95};
    return (mz_relaxation){.rounds = 60,
                           .swirl = furnished ? 0.35 : 0.45,
                           .tether = furnished ? 0.04 : 0,
                           .corridor = 0.88};
}

static mz_weights weigh(const mz_weight_request *request)
{
    if (request->toned)
        return mz_weigh_toned_walls(request);
    double line = mz_line_weight(request, 0.1);
    /* Letters are read by their outlines, so the walls in them stay light. */
    double boldest = request->room->lettered ? line : 1.7 * line;
    double wall = fmax(line, fmin(boldest, 2 * request->room->chains->wall_room - GAP));
    /* An opening is as wide as the outline has it, so the border yields. */
    double heaviest = fmax(1.6 * line, 2 * request->room->chains->border_room - GAP);
    mz_weights weights = mz_weigh_walls(request, fmin(wall, heaviest), line);
    if (request->thickness == 0 && !request->room->illustrated)
        weights.border = fmax(weights.wall, fmin(heaviest, weights.wall + 0.6 * line));
    mz_weigh_letters(&weights, request);
    mz_weigh_passages(&weights, request->room);
    return mz_limit_solution(weights, request);
}

static void draw(mz_sketch *sketch)
{
    mz_draw_colored_cells(sketch, mz_paint_whole_cell);
    mz_draw_solid_cells(sketch);
    if (sketch->weights->swelling > 0)
        mz_draw_toned_walls(sketch);
    else
        mz_draw_strands(sketch);
}

const mz_style mz_organic_style = {
    .name = "organic",
    .cuttable = true,
    .relaxation = relaxation,
    .weigh = weigh,
    .draw = draw,
    .course = &mz_relaxed_course,
};
