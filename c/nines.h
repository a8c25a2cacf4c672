/* Handing out the nines that no SCV strictly needs: each goes where it gains most. */
#ifndef MUTALISK_NINES_H
#define MUTALISK_NINES_H

#include "scv.h"

/* A nine's gain ranks first by the damage that threes and ones are spared (1 to 12), then by the
 * threes that are no longer needed (0 to 4). */
enum { THREES_SPARED = 5, GAINS = 13 * THREES_SPARED };

static inline uint32_t gain_of(uint32_t damage, uint32_t threes) {
  return damage * THREES_SPARED + threes;
}

/* Nines in a row on one SCV that all gain the same. Later batches never gain more. */
typedef struct {
  uint32_t gain;
  uint32_t nines;
} Batch;

/* The damage that threes and ones use up on an SCV, overkill by needed threes included. */
static inline uint32_t burden(Wounded scv) { return max32(scv.hp, 3 * scv.threes); }

static inline Batch next_batch(Wounded scv) {
  /* The gain holds until the HP, the needed threes or their overkill runs low. */
  uint32_t nines = scv.hp / 9;
  if (scv.threes > 0) {
    nines = min32(nines, scv.threes / 4);
  }
  if (3 * scv.threes > scv.hp) {
    nines = min32(nines, (3 * scv.threes - scv.hp) / 3);
  }
  const Wounded next = after_nines(scv, 1);
  return (Batch){gain_of(burden(scv) - burden(next), scv.threes - next.threes), max32(nines, 1)};
}

/* Adds to `wanted`, by gain, every further nine that an SCV could use. Returns those it needs. */
static inline uint32_t ask_for_nines(uint32_t hp, int64_t attacks, int64_t *wanted) {
  const uint32_t limit = hit_limit(hp, attacks);
  const uint32_t needed = nines_needed(hp, limit);
  for (Wounded scv = after_nines(unhurt(hp, limit), needed); scv.hp > 0;) {
    const Batch batch = next_batch(scv);
    wanted[batch.gain] += batch.nines;
    scv = after_nines(scv, batch.nines);
  }
  return needed;
}

#endif
