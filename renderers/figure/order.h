/* Ordering a path for a plotter: after each piece, the one with the nearest end comes next, and
 * the longer hops between them are then shortened. */
#ifndef MZ_ORDER_H
#define MZ_ORDER_H

#include "path.h"

typedef bool mz_path_sink(void *data, const mz_path *pieces);

/* Gives all of a path's pieces to `sink`, some of them reversed, so that a pen has little way to go
 * between them. They come a few at a time, since a second copy of a large maze's walls would be
 * most of the program's memory. False as soon as memory or the sink fails. */
bool mz_order_pieces(mz_context *context, const mz_path *path, mz_path_sink *sink, void *data);

#endif
