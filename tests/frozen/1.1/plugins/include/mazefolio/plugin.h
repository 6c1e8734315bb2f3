/* All that a plugin includes. These headers are the specification:
 *
 *   descriptor.h  what a plugin exports
 *   job.h         what a run is given, and the rules that it keeps
 *   graph.h       cells and edges
 *   walk.h        chance, visits and random steps
 *   rows.h        working a row at a time
 *   rule.h        making a maze into a puzzle
 *   sets.h, heap.h, bits.h, random.h, language.h   small tools
 *
 * A plugin links nothing but libc. For a seed to give the same maze everywhere, make one draw
 * per statement, break ties by id, and let no floating-point arithmetic decide a passage. */
#ifndef MAZEFOLIO_PLUGIN_H
#define MAZEFOLIO_PLUGIN_H

#include "descriptor.h"
#include "heap.h"
#include "job.h"
#include "rows.h"
#include "rule.h"
#include "sets.h"
#include "walk.h"

#endif
