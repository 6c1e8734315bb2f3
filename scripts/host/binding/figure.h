/* A drawn maze, as the modules that make, paint and outline it see it. */
#ifndef MZ_BINDING_FIGURE_H
#define MZ_BINDING_FIGURE_H

#include "binding.h"
#include "renderers/figure/figure.h"

/* Holds an mz_figure. */
extern const mz_lua_type mz_lua_figure;

#endif
