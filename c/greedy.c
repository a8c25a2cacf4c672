/* The tempting method that is wrong: always hit the largest SCVs first. */
#include <string.h>

#include "attack.h"
#include "mutalisk.h"
#include "summary.h"

int32_t mutalisk_greedy(int32_t *hp, int32_t count, int32_t limit, int32_t *next) {
  Summary checked;
  const int32_t error = mutalisk_summarise(hp, count, &checked);
  if (error < 0) {
    return error;
  }
  for (int32_t made = 0;; made++) {
    mutalisk_three_largest(hp, count, next);
    if (made >= limit || next[0] == MUTALISK_NO_TARGET) {
      return made;
    }
    mutalisk_strike(hp, next, 1);
  }
}

int32_t mutalisk_greedy_mistake(int32_t *hp, int32_t count, int32_t limit, int32_t *trial) {
  const int64_t fewest = mutalisk_army(hp, count);
  if (fewest < 0) {
    return (int32_t)fewest;
  }
  /* A wasted attack is never won back, so the first can be found by halving. */
  const int32_t last = (int32_t)min64(limit, fewest);
  int32_t optimal = 0;
  for (int32_t open = last; open > 0;) {
    const int32_t stride = (open + 1) / 2;
    int32_t next[MUTALISK_HITS];
    memcpy(trial, hp, sizeof *hp * (size_t)count);
    mutalisk_greedy(trial, count, stride, next);
    if (optimal + stride + mutalisk_army(trial, count) > fewest) {
      open = stride - 1;
    } else {
      memcpy(hp, trial, sizeof *hp * (size_t)count);
      optimal += stride;
      open -= stride;
    }
  }
  return optimal < last ? optimal + 1 : 0;
}
