/* How many nines, threes and ones each SCV takes. */
#ifndef MUTALISK_HITS_H
#define MUTALISK_HITS_H

#include "mutalisk.h"

/* Fills in `hits` for each SCV from its `hp`. `attacks` must be enough for the army. */
void mutalisk_deal_hits(MutaliskScratch *scvs, int32_t count, int64_t attacks);

#endif
