/* An animated GIF that plays once. Each frame stores only the rectangle that changed. */
#ifndef MZ_GIF_H
#define MZ_GIF_H

#include "core/base/arena.h"

#include <stdint.h>
#include <stdio.h>

/* One more colour is kept to mean "as before". */
#define MZ_GIF_COLORS 63

typedef struct mz_gif mz_gif;

/* Colours are 0xRRGGBB. It lives in the arena, and a fault of its own fails that too. */
mz_gif *mz_gif_open(mz_arena *arena, FILE *stream, int width, int height,
                    const uint32_t colors[MZ_GIF_COLORS]);

/* Shows a picture, one colour's index a pixel, for so many hundredths of a second. A picture that
 * is the same as the last only lengthens its stay. */
void mz_gif_add(mz_gif *gif, const uint8_t *pixels, int hundredths);

void mz_gif_close(mz_gif *gif);

#endif
