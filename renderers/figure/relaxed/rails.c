#include "rails.h"

#include "core/base/segment.h"

/* The cosine of the sharpest turn that a corner may slide round. */
static const double SMOOTH = 0.93;

static bool is_smooth(const mz_rails *rails, uint32_t post)
{
    if (rails->degrees[post] != 2 || rails->ahead[post] == MZ_NONE ||
        rails->behind[post] == MZ_NONE)
        return false;
    mz_point here = mz_bead_point(rails->chains, post);
    mz_point in = mz_minus(here, mz_bead_point(rails->chains, rails->behind[post]));
    mz_point out = mz_minus(mz_bead_point(rails->chains, rails->ahead[post]), here);
    return mz_dot(in, out) > SMOOTH * mz_length(in) * mz_length(out);
}

mz_rails mz_lay_rails(mz_arena *arena, mz_chains *chains)
{
    size_t count = chains->beads.count;
    mz_rails rails = {chains, .ahead = mz_take(arena, count, sizeof(uint32_t))};
    rails.behind = mz_take(arena, count, sizeof(uint32_t));
    rails.last_passed = mz_take(arena, chains->first_hub, sizeof(uint32_t));
    rails.degrees = mz_take(arena, count, sizeof *rails.degrees);
    if (arena->failed)
        return rails;
    for (size_t bead = 0; bead < count; bead++)
        rails.ahead[bead] = rails.behind[bead] = MZ_NONE;
    MZ_EACH_TIE (tie, chains) {
        for (int end = 0; end < 2 && (tie->role == MZ_IN_BORDER || tie->role == MZ_IN_OPENING);
             end++)
            rails.degrees[tie->beads[end]]++;
        if (tie->role == MZ_IN_BORDER && tie->cells[0] == tie->cells[1]) {
            rails.ahead[tie->beads[0]] = tie->beads[1];
            rails.behind[tie->beads[1]] = tie->beads[0];
        }
    }
    for (uint32_t corner = 0; corner < chains->first_hub; corner++) {
        mz_bead *own = &chains->beads.items[corner];
        own->pinned |= mz_is_foot(own) && !is_smooth(&rails, own->post);
        rails.last_passed[corner] = own->post;
    }
    return rails;
}

mz_point mz_slide(mz_rails *rails, uint32_t corner, mz_point toward)
{
    uint32_t *post = &rails->last_passed[corner];
    for (int way = 0;;) {
        uint32_t next = rails->ahead[*post];
        mz_point from = mz_bead_point(rails->chains, *post),
                 to = mz_bead_point(rails->chains, next);
        mz_point along = mz_minus(to, from);
        double share = mz_dot(mz_minus(toward, from), along) / mz_dot(along, along);
        if (share > 1 && way >= 0 && is_smooth(rails, next)) {
            *post = next;
            way = 1;
        } else if (share < 0 && way <= 0 && is_smooth(rails, *post)) {
            *post = rails->behind[*post];
            way = -1;
        } else {
            return mz_nearest_on(from, to, toward);
        }
    }
}
