#include "trails.h"

/* The undrawn link at a node that turns least from `heading`. */
static mz_link *straightest(const mz_node *nodes, mz_link *links, uint32_t at, mz_point heading)
{
    const mz_node *here = &nodes[at];
    mz_link *best = NULL;
    double best_score = -INFINITY;
    for (uint32_t index = here->first; index != MZ_NONE;) {
        mz_link *option = &links[index];
        int end = option->nodes[1] == at;
        index = option->next[end];
        if (option->drawn)
            continue;
        if (here->left == 1 || (heading.x == 0 && heading.y == 0))
            return option;
        mz_point way = mz_minus(nodes[option->nodes[!end]].point, here->point);
        double score = mz_dot(heading, mz_unit(way));
        if (!best || score > best_score) {
            best = option;
            best_score = score;
        }
    }
    return best;
}

/* Marks a link as drawn from one of its nodes, and returns the other. */
static uint32_t pass_along(mz_node *nodes, mz_link *next, uint32_t from)
{
    uint32_t to = next->nodes[next->nodes[0] == from];
    next->drawn = true;
    nodes[from].left--;
    nodes[to].left--;
    return to;
}

static void stroke_from(mz_path *path, const mz_point *floors, mz_node *nodes, mz_link *links,
                        uint32_t start)
{
    mz_point heading = {0, 0};
    uint32_t at = start;
    for (mz_link *next; nodes[at].left && (next = straightest(nodes, links, at, heading));) {
        mz_point from = nodes[at].point;
        if (heading.x == 0 && heading.y == 0) {
            path->offset = floors ? floors[next->floor] : heading;
            mz_path_move(path, from);
        }
        at = pass_along(nodes, next, at);
        heading = mz_minus(nodes[at].point, from);
        mz_path_follow(path, nodes[at].point, next->arc);
    }
    if (at == start)
        mz_path_close(path);
}

static void join_links(mz_node *nodes, mz_link *links, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        for (int end = 0; end < 2; end++) {
            mz_node *at = &nodes[links[index].nodes[end]];
            links[index].next[end] = at->left++ ? at->first : MZ_NONE;
            at->first = (uint32_t)index;
        }
    }
}

void mz_link_side(mz_sketch *sketch, mz_node *nodes, mz_link_list *links, mz_cell cell,
                  const mz_side *side)
{
    mz_link one = {{side->from_corner, side->to_corner},
                   .floor = mz_cell_floor(sketch->grid, cell),
                   side->arc};
    sketch->arena.failed |= !MZ_APPEND(sketch->arena.context, links, one);
    nodes[side->from_corner].point = side->from;
    nodes[side->to_corner].point = side->to;
}

void mz_draw_trails(mz_sketch *sketch, mz_node *nodes, const mz_link_list *list, mz_path *path)
{
    mz_link *links = list->items;
    size_t count = sketch->arena.failed ? 0 : list->count;
    join_links(nodes, links, count);
    /* A stroke from a node with an odd number of links ends at another, which gives the fewest
     * strokes. What then remains is closed loops. */
    for (int loops = 0; loops < 2; loops++) {
        for (size_t index = 0; index < count && mz_goes_on(sketch, index); index++) {
            for (int end = 0; end < 2; end++) {
                uint32_t at = links[index].nodes[end];
                while (loops ? nodes[at].left : nodes[at].left % 2)
                    stroke_from(path, sketch->options->floors, nodes, links, at);
            }
        }
    }
}
