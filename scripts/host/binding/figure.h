/* A drawn maze, as the modules that make, paint and outline it see it. */
#ifndef MZ_BINDING_FIGURE_H
#define MZ_BINDING_FIGURE_H

#include "binding.h"
#include "renderers/figure/figure.h"

MZ_LUA_TYPE(mz_lua_figure, "mazefolio.figure", mz_figure_free);

#endif
