#include "side_marks.h"

#include "write_values.h"

static bool *flag_of(const mz_grid *grid, mz_cell cell, uint32_t index, mz_side_mark mark)
{
    mz_mesh_side *side = &grid->mesh.sides[grid->mesh.first[cell] + index];
    return mark == MZ_INKED_SIDES   ? &side->inked
           : mark == MZ_OUTER_SIDES ? &side->outer
                                    : &side->link;
}

void mz_write_side_marks(mz_json_writer *out, const char *key, const mz_grid *grid,
                         mz_side_mark mark)
{
    mz_begin_list(out, key, 8);
    for (mz_cell cell = 0; cell < grid->floor_cells; cell++) {
        for (uint32_t first = 0, end = 0; first < mz_side_count(grid, cell); first = ++end) {
            while (end < mz_side_count(grid, cell) && *flag_of(grid, cell, end, mark))
                end++;
            if (end == first)
                continue;
            mz_begin_list(out, NULL, 0);
            mz_write_id(out, NULL, cell);
            mz_write_id(out, NULL, first);
            mz_write_id(out, NULL, end - first);
            mz_json_end(out);
        }
    }
    mz_json_end(out);
}

void mz_read_side_marks(const mz_json *list, const mz_grid *grid, mz_side_mark mark)
{
    mz_json_read_length(list, MZ_JSON_LONGEST);
    for (mz_json_cursor at = mz_json_enter(list); mz_json_next(&at);) {
        double run[3];
        mz_json_read_numbers(&at.item, 3, mz_ids_below(MZ_MAX_CELLS), run);
        mz_cell cell = (mz_cell)run[0];
        if (cell >= grid->floor_cells || run[1] + run[2] > mz_side_count(grid, cell))
            mz_json_refuse(&at.item, "names a cell or a side that does not exist");
        for (uint32_t index = (uint32_t)run[1]; index < run[1] + run[2] && !list->arena->failed;
             index++) {
            if (mark != MZ_INKED_SIDES && mz_side_at(grid, cell, index).neighbor != MZ_NONE)
                mz_json_refuse(&at.item, "names a side that is not on the border");
            *flag_of(grid, cell, index, mark) = true;
        }
    }
}
