/* Legs. A leg is the way that the answer takes through one cell. */
#ifndef MZ_LEGS_H
#define MZ_LEGS_H

#include "sketch.h"

/* A side is MZ_NONE at stairs, and at an end with no opening. */
typedef struct mz_leg {
    mz_cell cell, top;
    uint32_t entry, exit;
    bool first, last;
    bool stops;   /* it goes to the cell's centre, and not from one door to another */
    bool covered; /* it is at an end whose word or picture fills the cell */
} mz_leg;

mz_leg mz_leg_at(const mz_sketch *sketch, uint32_t step);

/* A top cell's centre and its doors, where they are drawn. */
mz_point mz_center_in(const mz_sketch *sketch, mz_cell cell);
mz_door mz_door_in(const mz_sketch *sketch, mz_cell cell, uint32_t index);

/* The room that a leg has, across, between the middles of the walls. */
double mz_leg_room(const mz_sketch *sketch, mz_leg leg);

/* The side of a cell through which an open passage leads to another; MZ_NONE for stairs. */
uint32_t mz_side_toward(const mz_sketch *sketch, mz_cell cell, mz_cell other);

#endif
