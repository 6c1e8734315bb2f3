/* What the transforms ask of a finished maze. A street is any cell that is not solid. */
#ifndef MZ_TRANSFORMS_STREETS_H
#define MZ_TRANSFORMS_STREETS_H

#include <mazefolio/plugin.h>

static inline bool is_end(const mz_job *job, mz_cell cell)
{
    return cell == job->start || cell == job->goal;
}

static inline bool is_street(const mz_job *job, mz_cell cell)
{
    MZ_EACH_PASSAGE (step, job, cell)
        return true;
    return is_end(job, cell);
}

/* The cells, in sets of those that passages join. */
static inline mz_sets find_pieces(mz_job *job)
{
    mz_sets pieces = mz_new_sets(job, mz_cell_count(job));
    MZ_EACH_EDGE (edge, job->graph) {
        mz_pair cells = mz_edge_cells(job->graph, edge);
        if (mz_is_open(job, edge))
            mz_unite(pieces, cells.a, cells.b);
        mz_poll(job);
    }
    return pieces;
}

/* The option "share" of a count, to the nearest whole number. */
static inline uint32_t share_of(mz_job *job, uint32_t count)
{
    return (uint32_t)((mz_chance_of(mz_number(job, "share")) * count + (UINT64_C(1) << 31)) >> 32);
}

#endif
