/* Replaying recordings as an animated GIF. */
#ifndef MZ_ANIMATION_H
#define MZ_ANIMATION_H

#include "core/host/recording.h"
#include "core/maze/search.h"
#include "stencil.h"

#include <stdio.h>

/* What a cell or the paper is painted with. */
typedef enum mz_tint {
    MZ_TINT_PAPER,
    MZ_TINT_UNREACHED,
    MZ_TINT_FINISHED,
    MZ_TINT_ACTIVE,
    MZ_TINT_FRONTIER,
    MZ_TINT_SEARCHED, /* finished by a solver, to which every cell starts as finished */
    MZ_TINT_REJECTED,
    MZ_TINT_ROUTE,
    MZ_TINT_CURSOR,
    MZ_TINT_START,
    MZ_TINT_GOAL,
    MZ_TINTS
} mz_tint;

typedef struct mz_animation {
    const mz_maze *maze; /* the last frame shows exactly this, whatever the recordings do */
    mz_route route;      /* and this route, if it has a length */

    /* All on the maze's grid. With none, the maze opens outward from its start. */
    const mz_recording *const *recordings;
    size_t recording_count;

    mz_viewport view;
    double seconds;
    uint32_t tints[MZ_TINTS], wall_color; /* 0xRRGGBB */
} mz_animation;

/* The caller checks the stream. */
bool mz_animate(mz_context *context, const mz_animation *animation, FILE *stream);

#endif
