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

static bool make_room(mz_sheet *sheet)
{
    mz_context *context = sheet->context;
    size_t sides = sheet->side_count + 1, corners = (size_t)sheet->faces.corner_count + 1;
    if (sides <= sheet->loop_capacity && corners <= sheet->corner_capacity)
        return true;
    return mz_reserve(context, &sheet->corners, &sheet->corner_capacity, corners,
                      sizeof *sheet->corners) &&
           mz_reserve(context, &sheet->arcs, &sheet->arc_capacity, sides, sizeof *sheet->arcs) &&
           mz_reserve(context, &sheet->loops, &sheet->loop_capacity, sides, sizeof *sheet->loops);
}

void mz_sheet_corner(mz_sheet *sheet, uint32_t key, mz_point point, bool arc)
{
    sheet->failed = sheet->failed || !make_room(sheet);
    if (sheet->failed)
        return;
    if (sheet->ids[key] == 0) {
        sheet->corners[sheet->faces.corner_count++] = point;
        sheet->ids[key] = sheet->faces.corner_count;
    }
    sheet->arcs[sheet->side_count] = arc;
    sheet->loops[sheet->side_count++] = sheet->ids[key] - 1;
}

bool mz_sheet_knows(const mz_sheet *sheet, uint32_t key)
{
    return sheet->failed || sheet->ids[key] != 0;
}

void mz_sheet_end_face(mz_sheet *sheet, mz_point center, uint32_t row, uint32_t column)
{
    uint32_t face = sheet->faces.count;
    sheet->failed = sheet->failed || (face % 4096 == 0 && mz_interrupted(sheet->context));
    if (sheet->failed)
        return;
    sheet->centers[face] = center;
    sheet->places[face] = (mz_place){(int32_t)row, (int32_t)column};
    sheet->first[++sheet->faces.count] = (uint32_t)sheet->side_count;
}

mz_grid *mz_sheet_build(mz_sheet *sheet, const mz_tiling *tiling, double shortest_door)
{
    free(sheet->ids);
    mz_faces faces = sheet->faces;
    faces.corners = sheet->corners;
    faces.first = sheet->first;
    faces.loops = sheet->loops;
    faces.arcs = sheet->arcs;
    faces.centers = sheet->centers;
    faces.places = sheet->places;
    faces.cut_from = tiling;
    faces.shortest_door = shortest_door;
    mz_grid *grid = sheet->failed ? NULL : mz_grid_from_faces(sheet->context, &faces);
    free(sheet->corners);
    free(sheet->first);
    free(sheet->loops);
    free(sheet->arcs);
    free(sheet->centers);
    free(sheet->places);
    return grid;
}
