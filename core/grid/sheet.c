#include "sheet.h"

#include <stdlib.h>

mz_sheet mz_sheet_begin(mz_context *context, size_t faces, size_t keys)
{
    mz_sheet sheet = {.context = context};
    sheet.ids = mz_allocate(context, keys, sizeof *sheet.ids);
    sheet.first = mz_allocate(context, faces + 1, sizeof *sheet.first);
    sheet.centers = mz_allocate(context, faces, sizeof *sheet.centers);
    sheet.places = mz_allocate(context, faces, sizeof *sheet.places);
    sheet.failed = !sheet.ids || !sheet.first || !sheet.centers || !sheet.places;
    return sheet;
}

void mz_sheet_corner(mz_sheet *sheet, uint32_t key, mz_point point, bool arc)
{
    if (!sheet->failed && sheet->ids[key] == 0) {
        sheet->failed = !MZ_APPEND(sheet->context, &sheet->corners, point);
        sheet->ids[key] = (uint32_t)sheet->corners.count;
    }
    sheet->failed = sheet->failed || !MZ_APPEND(sheet->context, &sheet->arcs, arc) ||
                    !MZ_APPEND(sheet->context, &sheet->loops, sheet->ids[key] - 1);
}

void mz_sheet_end_face(mz_sheet *sheet, mz_point center, uint32_t row, uint32_t column)
{
    uint32_t face = sheet->count;
    sheet->failed = sheet->failed || (face % 4096 == 0 && mz_interrupted(sheet->context));
    if (sheet->failed)
        return;
    sheet->centers[face] = center;
    sheet->places[face] = (mz_place){(int32_t)row, (int32_t)column};
    sheet->first[++sheet->count] = (uint32_t)sheet->loops.count;
}

mz_grid *mz_sheet_build(mz_sheet *sheet, const mz_tiling *tiling, double shortest_door)
{
    free(sheet->ids);
    mz_faces faces = {.corner_count = (uint32_t)sheet->corners.count,
                      .corners = sheet->corners.items,
                      .count = sheet->count,
                      .first = sheet->first,
                      .loops = sheet->loops.items,
                      .arcs = sheet->arcs.items,
                      .centers = sheet->centers,
                      .places = sheet->places,
                      .tiling = tiling,
                      .shortest_door = shortest_door};
    mz_grid *grid = sheet->failed ? NULL : mz_grid_from_faces(sheet->context, &faces);
    free(sheet->corners.items);
    free(sheet->first);
    free(sheet->loops.items);
    free(sheet->arcs.items);
    free(sheet->centers);
    free(sheet->places);
    return grid;
}

mz_grid *mz_listed_grid(mz_context *context, const mz_tiling *tiling, uint32_t columns,
                        uint32_t rows)
{
    mz_extent extent = tiling->measure(columns, rows);
    mz_sheet sheet = mz_sheet_begin(context, (size_t)extent.cells, (size_t)extent.corner_keys);
    tiling->list(&sheet, columns, rows);
    return mz_sheet_build(&sheet, tiling, 0);
}
