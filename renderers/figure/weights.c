#include "weights.h"

static const double THINNEST = 0.5, HEAVIEST = 6, HEAVIEST_SOLUTION = 15; /* points */
static const double SMALL_DIRECTED = 1.8;

/* The outlines of letters are this many walls thick, up to this share of a cell. */
static const double LETTER_OUTLINE = 3.6, HEAVIEST_OUTLINE = 0.3;

static double chosen(const mz_weight_request *request, double given, double usual)
{
    return fmax(request->least, given > 0 ? given : usual);
}

double mz_line_weight(const mz_weight_request *request, double share)
{
    const mz_clearances *room = request->room;
    double line = share * fmin(fmin(1, 0.3 + room->door), fmax(0.6, 1.9 * room->tightest));
    if (request->usual_line > 0)
        return fmin(request->usual_line, fmin(1.6 * share, 2.1 * line));
    return fmin(fmax(line, THINNEST / request->scale), fmin(HEAVIEST / request->scale, 2.5 * line));
}

mz_weights mz_weigh_walls(const mz_weight_request *request, double wall, double line)
{
    wall = request->thickness > 0 ? request->thickness : chosen(request, request->wall, wall);
    double artwork = request->thickness > 0 ? wall : fmin(2.1 * wall, fmax(0.2, wall + 0.06));
    return (mz_weights){.least = request->least,
                        .point = 1 / request->scale,
                        .wall = wall,
                        .border = wall,
                        .link = request->thickness > 0 ? wall
                                                       : chosen(request, 0, fmin(wall, 0.7 * line)),
                        .artwork = request->room->illustrated ? artwork : 0,
                        .rail = wall,
                        .lead = 0.03,
                        .thin = chosen(request, 0, fmin(wall, 0.7 * line)),
                        .ruling = chosen(request, 0, fmin(wall, 0.3 * line)),
                        .square = request->room->square && !request->round};
}

void mz_weigh_letters(mz_weights *weights, const mz_weight_request *request)
{
    if (request->thickness == 0 && request->room->lettered)
        weights->border =
            fmax(weights->border, fmin(LETTER_OUTLINE * weights->wall, HEAVIEST_OUTLINE));
}

void mz_weigh_passages(mz_weights *weights, const mz_clearances *room)
{
    double taken = weights->wall + 2 * weights->inset;
    weights->reach = fmax(weights->border / 2 + weights->border_inset, weights->artwork / 2);
    weights->mark = fmax(0.1, fmin(0.85, 1 - taken));
    for (int end = 0; end < 2; end++)
        weights->end_marks[end] = fmax(0.1, room->gates[end].width - taken);

    /* A turn passes close to the corner of a square-ended wall. */
    double lost = taken * (room->square ? 1.3 : 1);
    weights->solution_loss = lost + fmax(weights->border, weights->artwork) - weights->wall;
    weights->solution = 0.55 * (room->door - lost);
    weights->solution_least = 0.68 * (room->tightest - weights->solution_loss);
}

/* The answer is wider than a wall's line, and narrows only where it must squeeze through. */
mz_weights mz_limit_solution(mz_weights weights, const mz_weight_request *request)
{
    double tightest = weights.solution_least;
    double usual = request->usual_solution > 0 ? request->usual_solution
                                               : fmin(0.32, HEAVIEST_SOLUTION / request->scale);
    double widest = fmin(fmax(weights.solution, 0.1), usual);
    widest = fmin(widest, tightest < 0.8 * widest ? 0.26 : tightest);
    weights.solution = chosen(request, request->solution, widest);
    weights.solution_least = chosen(request, request->solution, fmin(widest, fmax(tightest, 0.07)));
    /* A book's small answers give a line with arrowheads more of their cells. */
    double directed =
        request->usual_solution > 0 ? fmax(0.46 * usual, SMALL_DIRECTED / request->scale) : 0;
    weights.directed =
        chosen(request, request->solution, fmin(widest, fmax(0.15, fmin(directed, 0.24))));
    weights.directed_least = chosen(request, request->solution, fmin(widest, 0.03));
    return weights;
}
