#include "lettering.h"

#include "side_marks.h"
#include "write_values.h"

static const char *const ENDS[] = {"start", "goal"};

void mz_write_lettering(mz_json_writer *out, const mz_grid *grid)
{
    mz_json_begin(out, "lettering", "{}", 1, MZ_JSON_SPACED);
    mz_write_side_marks(out, "links", grid, MZ_LINK_SIDES);
    for (int end = 0; grid->words.chained && end < 2; end++)
        mz_write_point(out, ENDS[end], grid->words.ends[end]);
    mz_json_end(out);
}

void mz_read_lettering(const mz_json *value, mz_grid *grid)
{
    mz_json_object members = {.names = {"links", ENDS[0], ENDS[1]}};
    mz_json_read_object(value, &members);
    mz_read_side_marks(mz_json_member(&members, "links"), grid, MZ_LINK_SIDES);
    grid->words.present = true;
    grid->words.chained = mz_json_is_given(mz_json_member(&members, ENDS[0]));
    for (int end = 0; grid->words.chained && end < 2; end++) {
        double point[2];
        mz_json_read_numbers(mz_json_member(&members, ENDS[end]), 2, MZ_JSON_COORDINATES, point);
        grid->words.ends[end] = (mz_point){point[0], point[1]};
    }
}
