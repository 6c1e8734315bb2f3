#include "figure.h"

static void release_figure(void *figure)
{
    mz_figure_free(figure);
}

const mz_lua_type mz_lua_figure = {"mazefolio.figure", release_figure};
