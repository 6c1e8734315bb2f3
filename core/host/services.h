/* What a plugin asks of the host, besides memory and a way out. */
#ifndef MZ_SERVICES_H
#define MZ_SERVICES_H

#include "work.h"

/* Gives a job all the services, which the caller may then replace. It must have its graph. */
void mz_equip(mz_work *work);

#endif
