#include "artwork.h"

#include "core/base/print.h"
#include "side_marks.h"
#include "write_values.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CONTOURS = 10000, MOST_POINTS = 200000 };

/* By mz_contour_kind. */
static const char *const KINDS[] = {"lines", "blobs", "tints"};

/* ---- Writing ---- */

static void write_contour(mz_json_writer *out, const mz_artwork *artwork, mz_contour contour)
{
    if (contour.kind == MZ_TINT) {
        char color[8];
        mz_print(color, sizeof color, "#%06x", contour.color);
        mz_json_begin(out, NULL, "{}", 0, MZ_JSON_TIGHT);
        mz_json_string(out, "color", color);
    }
    mz_begin_list(out, contour.kind == MZ_TINT ? "ring" : NULL, 0);
    for (uint32_t index = 0; index < contour.count; index++)
        mz_write_point(out, NULL, mz_contour_points(artwork, contour)[index]);
    mz_json_end(out);
    if (contour.kind == MZ_TINT)
        mz_json_end(out);
}

void mz_write_artwork(mz_json_writer *out, const mz_grid *grid)
{
    const mz_artwork *artwork = grid->artwork;
    mz_json_begin(out, "drawing", "{}", 1, MZ_JSON_SPACED);
    for (mz_contour_kind kind = MZ_PEN_LINE; kind <= MZ_TINT; kind++) {
        mz_begin_list(out, KINDS[kind], 1);
        for (size_t at = 0; at < artwork->contours.count; at++) {
            if (artwork->contours.items[at].kind == kind)
                write_contour(out, artwork, artwork->contours.items[at]);
        }
        mz_json_end(out);
    }
    mz_write_side_marks(out, "inked", grid, MZ_INKED_SIDES);
    mz_write_side_marks(out, "outer", grid, MZ_OUTER_SIDES);
    mz_json_end(out);
}

/* ---- Reading ---- */

static uint32_t read_color(const mz_json *value)
{
    json_auto_t *tree = value->begin && !mz_json_is_long(value) ? mz_json_parse(value) : NULL;
    const char *text = json_is_string(tree) ? json_string_value(tree) : "";
    if (*text == '#' && strlen(text) == 7 && strspn(text + 1, "0123456789abcdefABCDEF") == 6)
        return (uint32_t)strtoul(text + 1, NULL, 16);
    mz_json_refuse(value, "must be \"#rrggbb\"");
    return 0;
}

static void read_contour(const mz_json *value, mz_contour_kind kind, mz_artwork *artwork)
{
    mz_contour contour = {.kind = kind};
    mz_json_object tint = {.names = {"color", "ring"}};
    if (kind == MZ_TINT) {
        mz_json_read_object(value, &tint);
        contour.color = read_color(mz_json_member(&tint, "color"));
        value = mz_json_member(&tint, "ring");
    }
    size_t count, least = kind == MZ_PEN_LINE ? 2 : 3;
    const mz_point *points = mz_json_read_list(value, 2, MZ_JSON_COORDINATES, &count);
    if (count < least)
        mz_json_refuse(value, "must have at least %zu points", least);
    else if (count + artwork->points.count > MOST_POINTS)
        mz_json_refuse(value, "takes the drawing past the limit of %d points", MOST_POINTS);
    contour.count = (uint32_t)count;
    mz_arena *arena = value->arena;
    arena->failed = arena->failed || !mz_artwork_add(arena->context, artwork, contour, points);
}

void mz_read_artwork(const mz_json *value, mz_grid *grid)
{
    mz_json_object members = {.names = {"lines", "blobs", "tints", "inked", "outer"}};
    mz_json_read_object(value, &members);
    mz_artwork *artwork = value->arena->failed ? NULL : mz_artwork_new(value->arena->context);
    if (!artwork) {
        value->arena->failed = true;
        return;
    }
    for (mz_contour_kind kind = MZ_PEN_LINE; kind <= MZ_TINT; kind++) {
        const mz_json *list = mz_json_member(&members, KINDS[kind]);
        mz_json_read_length(list, MOST_CONTOURS);
        for (mz_json_cursor at = mz_json_enter(list); mz_json_next(&at);)
            read_contour(&at.item, kind, artwork);
    }
    mz_grid_illustrate(grid, artwork);
    mz_read_side_marks(mz_json_member(&members, "inked"), grid, MZ_INKED_SIDES);
    mz_read_side_marks(mz_json_member(&members, "outer"), grid, MZ_OUTER_SIDES);
}
