/* Breadth-first search: flood the maze from the start until the water reaches the goal.
 *
 * The search itself is in trail.h, because the dead-end filler ends with it too. */
#include "trail.h"

MZ_PLUGIN(.name = "bfs", .kind = MZ_SOLVER, .revision = 1, .promise = MZ_PROMISE_SHORTEST,
          .traits = MZ_DETERMINISTIC, .summary = "Breadth-first search, for the shortest route",
          .account = "Looks at all cells one step from the start, then all those two steps away, "
                     "and so on until it meets the goal.",
          .look = "Water spreading down every corridor at the same speed.",
          .cost = "Linear time; 9 bytes a cell.", .run = search_breadth_first);
