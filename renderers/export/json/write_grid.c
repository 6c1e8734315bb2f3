/* The `grid` member: one floor, and then what is built on it. */
#include "artwork.h"
#include "document.h"
#include "lettering.h"
#include "write_values.h"

#include <stdlib.h>

static void write_centers(mz_json_writer *out, const mz_grid *grid)
{
    mz_begin_list(out, "centers", 3);
    for (mz_cell cell = 0; cell < grid->floor_cells && !out->failed; cell++)
        mz_write_point(out, NULL, mz_cell_center(grid, cell));
    mz_json_end(out);
}

typedef struct saved_corner {
    mz_point point;
    bool used;   /* by a cell of the first floor */
    uint32_t id; /* among those that are */
} saved_corner;

/* Corners keep their order, as the order of a drawing's strokes may follow it. */
static void write_faces(mz_json_writer *out, const mz_grid *grid)
{
    saved_corner *corners = mz_allocate(out->context, grid->corner_limit, sizeof *corners);
    if (!corners) {
        out->failed = true;
        return;
    }
    for (mz_cell cell = 0; cell < grid->floor_cells; cell++) {
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            mz_side side = mz_side_at(grid, cell, index);
            corners[side.from_corner] = (saved_corner){.point = side.from, .used = true};
        }
    }
    mz_begin_list(out, "corners", 3);
    for (uint32_t index = 0, count = 0; index < grid->corner_limit && !out->failed; index++) {
        if (corners[index].used) {
            corners[index].id = count++;
            mz_write_point(out, NULL, corners[index].point);
        }
    }
    mz_json_end(out);

    mz_begin_list(out, "faces", 4);
    for (mz_cell cell = 0; cell < grid->floor_cells && !out->failed; cell++) {
        mz_begin_list(out, NULL, 0);
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++)
            mz_write_id(out, NULL, corners[mz_side_at(grid, cell, index).from_corner].id);
        mz_json_end(out);
    }
    mz_json_end(out);
    free(corners);
}

static void write_polygons(mz_json_writer *out, const mz_grid *grid)
{
    mz_json_exact(out, "shortest_door", grid->shortest_door);
    write_faces(out, grid);
    mz_begin_list(out, "arcs", 10);
    for (mz_cell cell = 0; cell < grid->floor_cells && !out->failed; cell++) {
        for (uint32_t index = 0; index < mz_side_count(grid, cell); index++) {
            if (mz_side_at(grid, cell, index).arc)
                mz_write_pair(out, NULL, (mz_pair){cell, index});
        }
    }
    mz_json_end(out);
    write_centers(out, grid);
    mz_begin_list(out, "places", 10);
    for (mz_cell cell = 0; cell < grid->floor_cells && !out->failed; cell++) {
        mz_place place = mz_place_of(&grid->graph, cell);
        mz_write_pair(out, NULL, (mz_pair){(uint32_t)place.column, (uint32_t)place.row});
    }
    mz_json_end(out);
}

static void write_graph(mz_json_writer *out, const mz_grid *grid)
{
    write_centers(out, grid);
    mz_begin_list(out, "edges", 8);
    MZ_EACH_EDGE (edge, &grid->graph) {
        mz_pair cells = mz_edge_cells(&grid->graph, edge);
        if (cells.b < grid->floor_cells && !out->failed)
            mz_write_pair(out, NULL, cells);
    }
    mz_json_end(out);
}

static void write_rings(mz_json_writer *out, const mz_ring_form *form)
{
    mz_json_begin(out, "rings", "{}", 0, MZ_JSON_SPACED);
    mz_write_id(out, "center", form->center);
    mz_write_id(out, "sectors", form->sectors);
    mz_write_id(out, "arc", form->arc);
    mz_write_id(out, "sides", form->sides);
    mz_json_literal(out, "spokes", form->spokes ? "true" : "false");
    mz_json_literal(out, "mirrored", form->mirrored ? "true" : "false");
    mz_json_end(out);
}

static void write_seams(mz_json_writer *out, const mz_grid *grid)
{
    mz_json_string(out, "surface", grid->surface->name);
    mz_begin_list(out, "seams", 4);
    for (uint32_t at = 0; at < grid->seam_count / mz_floor_count(grid) && !out->failed; at++) {
        mz_begin_list(out, NULL, 0);
        for (int end = 0; end < 2; end++) {
            mz_write_id(out, NULL, grid->seams[at].cells[end]);
            mz_write_id(out, NULL, grid->seams[at].sides[end]);
        }
        mz_json_end(out);
    }
    mz_json_end(out);
}

static bool has_hex_crossings(const mz_grid *grid)
{
    for (uint32_t index = 0; index < grid->crossing_count; index++) {
        if (mz_side_count(grid, grid->crossings[index].over) != 4)
            return true;
    }
    return false;
}

/* The members that only some grids have. */
static void write_extras(mz_json_writer *out, const mz_grid *grid)
{
    if (has_hex_crossings(grid)) {
        mz_begin_list(out, "decks", 32);
        for (uint32_t index = 0; index < grid->crossing_count && !out->failed; index++)
            mz_write_id(out, NULL, grid->crossings[index].deck);
        mz_json_end(out);
    }
    if (grid->stair_count > 0) {
        mz_begin_list(out, "stairs", 8);
        for (uint32_t index = 0; index < grid->stair_count && !out->failed; index++)
            mz_write_pair(out, NULL, grid->stairs[index]);
        mz_json_end(out);
    }
    if (grid->artwork)
        mz_write_artwork(out, grid);
    if (grid->words.present)
        mz_write_lettering(out, grid);
    if (grid->rings.center > 0)
        write_rings(out, &grid->rings);
    if (grid->surface)
        write_seams(out, grid);
    if (grid->symmetry.mirror)
        mz_json_string(out, "symmetry", "mirror");
    else if (grid->symmetry.order > 0)
        mz_write_id(out, "symmetry", grid->symmetry.order);
}

uint32_t mz_document_grid_version(const mz_grid *grid)
{
    bool plain = grid->stair_count == 0 && grid->rings.center == 0 && !grid->surface &&
                 grid->symmetry.order == 0 && !(grid->tiling && grid->tiling->flat_topped);
    return plain && !grid->artwork && !grid->words.present && !has_hex_crossings(grid) ? 1 : 2;
}

void mz_document_write_grid(mz_json_writer *out, const mz_grid *grid)
{
    bool whole = grid->size[1] != 0, bare = grid->corner_limit == 0;
    mz_json_begin(out, "grid", "{}", 1, MZ_JSON_SPACED);
    mz_json_string(out, "kind", whole ? "tiling" : bare ? "graph" : "polygons");
    if (grid->tiling)
        mz_json_string(out, "tiling", grid->tiling->name);
    if (whole)
        mz_write_pair(out, "size", (mz_pair){grid->size[0], grid->size[1]});
    else if (bare)
        write_graph(out, grid);
    else
        write_polygons(out, grid);
    mz_write_pair(out, "floors", (mz_pair){grid->floors[0], grid->floors[1]});
    mz_begin_list(out, "crossings", 10);
    const mz_crossing *crossings = grid->crossings;
    for (uint32_t index = 0; index < grid->crossing_count && !out->failed; index++)
        mz_write_pair(out, NULL, (mz_pair){crossings[index].over, crossings[index].side});
    mz_json_end(out);
    write_extras(out, grid);
    mz_json_end(out);
}
