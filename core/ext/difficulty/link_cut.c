#include "link_cut.h"

typedef mz_link_cut_node node;

bool mz_link_cut_open(mz_arena *arena, mz_link_cut *tree, uint32_t cells)
{
    tree->nodes = mz_take(arena, (size_t)cells + 1, sizeof *tree->nodes);
    tree->stack = mz_take(arena, cells, sizeof *tree->stack);
    return !arena->failed;
}

void mz_link_cut_set(mz_link_cut *tree, mz_cell cell, mz_cell parent, bool marked)
{
    tree->nodes[cell + 1] = (node){.up = parent + 1, .size = 1, .marks = marked, .marked = marked};
}

static bool is_top(const node *nodes, uint32_t id)
{
    const node *above = &nodes[nodes[id].up];
    return above->child[0] != id && above->child[1] != id;
}

static void recount(node *nodes, uint32_t id)
{
    const node *before = &nodes[nodes[id].child[0]], *after = &nodes[nodes[id].child[1]];
    nodes[id].size = before->size + after->size + 1;
    nodes[id].marks = before->marks + after->marks + nodes[id].marked;
}

static void pass_reversal_down(node *nodes, uint32_t id)
{
    node *own = &nodes[id];
    if (!own->reversed)
        return;
    uint32_t before = own->child[0];
    own->child[0] = own->child[1];
    own->child[1] = before;
    nodes[own->child[0]].reversed ^= true;
    nodes[own->child[1]].reversed ^= true;
    own->reversed = false;
}

static void rotate(node *nodes, uint32_t id)
{
    uint32_t parent = nodes[id].up, above = nodes[parent].up;
    int side = nodes[parent].child[1] == id;
    if (!is_top(nodes, parent))
        nodes[above].child[nodes[above].child[1] == parent] = id;
    nodes[id].up = above;

    uint32_t inner = nodes[id].child[!side];
    nodes[parent].child[side] = inner;
    if (inner)
        nodes[inner].up = parent;
    nodes[id].child[!side] = parent;
    nodes[parent].up = id;
    recount(nodes, parent);
}

static void splay(mz_link_cut *tree, uint32_t id)
{
    node *nodes = tree->nodes;
    uint32_t count = 0, at = id;
    for (; !is_top(nodes, at); at = nodes[at].up)
        tree->stack[count++] = at;
    pass_reversal_down(nodes, at);
    for (uint32_t index = count; index > 0; index--)
        pass_reversal_down(nodes, tree->stack[index - 1]);

    for (; count >= 2; count -= 2) {
        uint32_t parent = nodes[id].up, above = nodes[parent].up;
        bool in_line = (nodes[above].child[1] == parent) == (nodes[parent].child[1] == id);
        rotate(nodes, in_line ? parent : id);
        rotate(nodes, id);
    }
    if (count > 0)
        rotate(nodes, id);
    recount(nodes, id);
}

mz_exposed_path mz_link_cut_expose(mz_link_cut *tree, mz_cell cell)
{
    node *nodes = tree->nodes;
    uint32_t below = 0;
    for (uint32_t id = cell + 1; id; below = id, id = nodes[id].up) {
        splay(tree, id);
        nodes[id].child[1] = below;
        recount(nodes, id);
    }
    uint32_t shared = nodes[nodes[below].child[0]].size + 1;
    splay(tree, tree->exposed = cell + 1);
    return (mz_exposed_path){nodes[cell + 1].size, nodes[cell + 1].marks, shared};
}

mz_cell mz_link_cut_at(mz_link_cut *tree, uint32_t depth)
{
    node *nodes = tree->nodes;
    for (uint32_t id = tree->exposed;;) {
        pass_reversal_down(nodes, id);
        uint32_t before = nodes[nodes[id].child[0]].size;
        if (depth == before) {
            splay(tree, tree->exposed = id);
            return id - 1;
        }
        id = nodes[id].child[depth > before];
        depth -= depth > before ? before + 1 : 0;
    }
}

void mz_link_cut_mark(mz_link_cut *tree, mz_cell cell, bool marked)
{
    if (tree->nodes[cell + 1].marked == marked)
        return;
    splay(tree, cell + 1);
    tree->nodes[cell + 1].marked = marked;
    recount(tree->nodes, cell + 1);
}

void mz_link_cut_move(mz_link_cut *tree, mz_cell top, mz_cell hook, mz_cell parent)
{
    node *nodes = tree->nodes;
    mz_link_cut_expose(tree, top);
    nodes[nodes[top + 1].child[0]].up = 0;
    nodes[top + 1].child[0] = 0;
    recount(nodes, top + 1);

    mz_link_cut_expose(tree, hook);
    nodes[hook + 1].reversed ^= true;
    nodes[hook + 1].up = parent + 1;
}
