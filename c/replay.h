/* Turns scheduled attacks into ones that a player could make: every attack hits as many living
 * SCVs as it can, and no destroyed one. That only ever adds damage. */
#ifndef MUTALISK_REPLAY_H
#define MUTALISK_REPLAY_H

#include "mutalisk.h"

/* Set the first three fields and zero the rest. */
typedef struct {
  MutaliskScratch *scvs;
  int32_t count;
  MutaliskRun *runs;
  int32_t run_count;
  int32_t living[MUTALISK_HITS]; /* the first living SCVs, which fill free places */
  int32_t living_count;
  int32_t unseen; /* where the look for more of them goes on */
} Replay;

/* Appends `times` attacks on the `scheduled` targets, of which any may be MUTALISK_NO_TARGET. */
void mutalisk_replay(Replay *replay, const int32_t *scheduled, int64_t times);

#endif
