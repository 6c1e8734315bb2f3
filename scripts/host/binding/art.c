#include "art.h"

static void release(void *art)
{
    mz_art_free(art);
}

const mz_lua_type mz_lua_art = {"mazefolio.art", release};
