/* Handing a generator its rows, as sets of bits, and opening the edges that it chose. */
#ifndef MZ_ROWS_H
#define MZ_ROWS_H

#include "work.h"

const mz_row *mz_serve_next_row(mz_job *job);
void mz_serve_carve_row(mz_job *job, bool down);

/* Fills in the slots and the sets of the work's row, once its cells are known. */
void mz_survey_row(mz_work *work);

#endif
