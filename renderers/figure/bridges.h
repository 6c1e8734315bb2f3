/* Crossings. A bridge has two rails, and casts a shadow on the passage beneath it at either side,
 * in what are here called the mouths of the tunnel. In a hexagon the two cross at a slant. */
#ifndef MZ_BRIDGES_H
#define MZ_BRIDGES_H

#include "centerline.h"
#include "sketch.h"

/* The rail at mouth 2n or 2n + 1, which are those of crossing n, before it splays. Puts the path on
 * its floor. */
mz_side mz_rail_at_mouth(mz_path *path, const mz_sketch *sketch, uint32_t mouth);

/* How far inside its flanks a bridge's rails lie. */
static inline double mz_rail_depth(const mz_grid *grid, const mz_weights *weights, mz_cell over)
{
    return mz_side_count(grid, over) == 4 ? weights->rail_depth : weights->skew_rail_depth;
}

void mz_draw_shadows(mz_sketch *sketch);
void mz_draw_rails(mz_sketch *sketch, mz_tip tip);

/* A bridge's corners may have no wall, so where walls are thick each gets a post. */
void mz_draw_posts(mz_sketch *sketch, mz_part part, mz_pen pen);

/* For passages whose lines lie `inset` inside their flanks: how far along a flank of the tunnel its
 * line goes beneath the bridge, and how far along it comes out. */
void mz_find_hidden_stretch(const mz_grid *grid, const mz_crossing *crossing, uint32_t index,
                            double inset, double along[static 2]);

/* Fills the ground between such passages where they cross at a slant, and a post is too small. */
void mz_draw_skew_ground(mz_sketch *sketch, mz_color color, double inset);

/* Adds the part of a deck that lies between two shares of the way along its first rail. */
void mz_path_deck(mz_path *path, const mz_grid *grid, const mz_crossing *crossing,
                  const mz_side rails[static 2], double from, double to);

/* Adds what is seen of one of a crossing's two cells: the deck, or the two mouths beside it. */
void mz_path_crossing(mz_path *path, const mz_sketch *sketch, mz_cell cell);

/* How much of a tunnel is seen from one of its doors. */
typedef struct mz_sight {
    double depth; /* along its centre line, to the ink of the rail */
    double slant; /* how much deeper that is for each unit to the right */
} mz_sight;

mz_sight mz_tunnel_sight(const mz_weights *weights, mz_door door);

/* Like mz_centerline_through for a flat-ended line of this width, but out of sight beneath the
 * bridge, and at least `clear` from its middle. Where the rail is at a slant, a wedge to be filled
 * takes the line up to it. */
void mz_centerline_under(mz_path *line, mz_path *wedges, const mz_weights *weights, mz_door from,
                         double width, double clear);

/* Adds the dots, to be filled, that stand for such a line on the deck between the rails. They too
 * keep `clear` of its middle. */
void mz_dots_under(mz_path *dots, const mz_weights *weights, mz_door from, double width,
                   double clear);

#endif
