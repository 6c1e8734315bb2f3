/* The members that a rule keeps with its puzzle, and the services that no other plugin has. */
#ifndef MZ_MEMBERS_H
#define MZ_MEMBERS_H

#include "work.h"

/* All but `keep` end the run, until whatever plays a rule puts its own in their place. */
void mz_serve_rules(mz_host *host);

#endif
