/* The cheapest kill of one SCV at given prices. The cost is piecewise linear in the nines and in
 * the threes, so only the corners need trying. */
#include "mutalisk.h"
#include "scv.h"

static void try_nines(MutaliskKill *best, Wounded scv, uint32_t nines, const int32_t *prices) {
  const Wounded left = after_nines(scv, nines);
  const uint32_t corners[] = {divide_up(left.hp, 3), left.hp / 3, 0};
  for (int32_t i = 0; i < 3; i++) {
    const uint32_t threes = max32(corners[i], left.threes);
    MutaliskKill kill = {{(int32_t)nines, (int32_t)threes, (int32_t)excess(left.hp, 3 * threes)},
                         0};
    for (int32_t hit = 0; hit < MUTALISK_HITS; hit++) {
      kill.cost += prices[hit] * kill.hits[hit];
    }
    if (best->cost < 0 || kill.cost < best->cost) {
      *best = kill;
    }
  }
}

MutaliskKill mutalisk_cheapest_kill(int32_t hp, int64_t attacks, const int32_t *prices) {
  const uint32_t limit = hit_limit((uint32_t)hp, attacks);
  const Wounded scv = unhurt((uint32_t)hp, limit);
  const uint32_t fewest = nines_needed(scv.hp, limit);
  const uint32_t most = divide_up(scv.hp, 9);
  const uint32_t corners[] = {most,           scv.hp / 9, divide_up(scv.threes, 4),
                              scv.threes / 4, fewest + 1, fewest};
  MutaliskKill best = {{0, 0, 0}, -1};
  for (int32_t i = 0; most <= limit && i < 6; i++) {
    try_nines(&best, scv, min32(max32(corners[i], fewest), most), prices);
  }
  return best;
}
