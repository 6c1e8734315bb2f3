/* Holding a plugin to its promise, and to the rules of its kind, once it has run. */
#ifndef MZ_PROMISES_H
#define MZ_PROMISES_H

#include "work.h"

void mz_check_promise(mz_work *work);

#endif
