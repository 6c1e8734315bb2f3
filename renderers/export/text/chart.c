/* The characters for what a chart holds. */
#include "chart.h"

/* A bridge is a double line, which no wall is. */
static void add_bridge(unsigned square, const char *characters[3])
{
    if (square & MZ_CHART_LEVEL)
        characters[0] = characters[1] = characters[2] = "═";
    else if (square & (MZ_CHART_RISING | MZ_CHART_FALLING))
        characters[1] = characters[2] = square & MZ_CHART_RISING ? "/" : "\\";
    else
        characters[1] = "║";
}

static void add_stairs(unsigned square, const char *characters[3])
{
    if (square & MZ_CHART_STAIRS_LEFT)
        characters[0] = "◀";
    if (square & MZ_CHART_STAIRS_RIGHT)
        characters[2] = "▶";
    if (square & MZ_CHART_STAIRS_UP)
        characters[1] = square & MZ_CHART_STAIRS_DOWN ? "◆" : "▲";
    else if (square & MZ_CHART_STAIRS_DOWN)
        characters[1] = "▼";
}

void mz_write_span(FILE *stream, const mz_chart *chart, unsigned square, const char *wall)
{
    const char *fill = square & MZ_CHART_WALL ? (square & MZ_CHART_CELL ? "█" : wall) : NULL;
    const char *characters[3] = {fill, fill, fill};
    if (square & MZ_CHART_BRIDGE)
        add_bridge(square, characters);
    add_stairs(square, characters);
    const char *mark = square & MZ_CHART_START   ? "S"
                       : square & MZ_CHART_GOAL  ? "G"
                       : square & MZ_CHART_ROUTE ? "•"
                                                 : " ";
    const size_t choices[] = {1, 0, 2};
    for (size_t index = 0; index < 3; index++) {
        if (!characters[choices[index]]) {
            characters[choices[index]] = mark;
            mark = " ";
        }
    }
    for (size_t index = !chart->wide; index < 3; index++)
        (void)fputs_unlocked(characters[index], stream);
}

void mz_write_side(FILE *stream, unsigned square)
{
    const char *wall = square & MZ_CHART_RISING ? "╱" : square & MZ_CHART_FALLING ? "╲" : "│";
    const char *gap = square & MZ_CHART_ROUTE ? "•" : " ";
    (void)fputs_unlocked(square & MZ_CHART_WALL ? wall : gap, stream);
}
