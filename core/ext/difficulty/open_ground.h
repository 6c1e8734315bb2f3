/* Open ground: rooms and yards, which a solver takes in at a glance instead of searching them. */
#ifndef MZ_OPEN_GROUND_H
#define MZ_OPEN_GROUND_H

#include "tree.h"

/* Sets a tree's `ground` if its maze has any, and then grows it again. */
bool mz_find_open_ground(mz_arena *arena, mz_tree *tree);

#endif
