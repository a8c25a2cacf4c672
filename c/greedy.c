/* The tempting method that is wrong: always hit the largest SCVs first. */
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

int32_t mutalisk_greedy_mistake(int32_t *hp, int32_t count, int32_t limit) {
  const int64_t fewest = mutalisk_army(hp, count);
  if (fewest < 0) {
    return (int32_t)fewest;
  }
  for (int32_t made = 0; made < min64(limit, fewest);) {
    int32_t targets[MUTALISK_HITS];
    mutalisk_three_largest(hp, count, targets);
    mutalisk_strike(hp, targets, 1);
    made++;
    if (made + mutalisk_army(hp, count) > fewest) {
      return made;
    }
  }
  return 0;
}
