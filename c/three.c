/* Three SCVs in constant time: a lower bound, plus one when a price list refutes it. */
#include <stdbool.h>

#include "mutalisk.h"
#include "scv.h"

/* The cheapest kill when a nine costs `price` (1 to 3), a three 1 and a one nothing. */
static inline uint32_t kill_cost(uint32_t hp, uint32_t attacks, uint32_t price) {
  const uint32_t pairs = pairs_needed(hp, attacks);
  return max32(price * nines_needed(hp, attacks), price * (pairs / 4) + min32(pairs % 4, price));
}

static bool refuted_by_prices(uint32_t a, uint32_t b, uint32_t c, uint32_t attacks) {
  bool refuted = false;
  for (uint32_t price = 1; price <= 3; price++) {
    const uint32_t cost =
        kill_cost(a, attacks, price) + kill_cost(b, attacks, price) + kill_cost(c, attacks, price);
    refuted |= cost > (price + 1) * attacks;
  }
  return refuted;
}

/* pairs_needed() + attacks, without the clamp at 0, which never decides the test. */
static inline uint32_t raised_pairs(uint32_t hp, uint32_t attacks) {
  return divide_up(hp + attacks, 2);
}

int32_t mutalisk_three(int32_t first, int32_t second, int32_t third) {
  /* Unsigned, so that a negative HP is too large and the total fits. */
  const uint32_t a = (uint32_t)first;
  const uint32_t b = (uint32_t)second;
  const uint32_t c = (uint32_t)third;
  const uint32_t largest = max32(max32(a, b), c);
  if (largest > MUTALISK_MAX_HP) {
    return MUTALISK_BAD_HP;
  }
  const uint32_t total = a + b + c;
  const uint32_t smallest = min32(min32(a, b), c);
  const uint32_t middle = total - largest - smallest;
  const uint32_t bound =
      max32(max32(divide_up(largest, 9), divide_up(total - smallest, 12)), divide_up(total, 13));

  /* The nines that the largest SCV needs. It has at least 3 * bound - 2 HP, so this cannot wrap. */
  const uint32_t nines = (largest + 5 - 3 * bound) / 6;
  const uint32_t pairs = max32(4 * nines + bound, raised_pairs(largest, bound)) +
                         raised_pairs(middle, bound) + raised_pairs(smallest, bound);
  /* No short cuts between the two tests: a branch on them would be a coin toss. */
  bool refuted = middle + 6 * nines > 9 * bound;
  refuted |= pairs > 8 * bound;

  /* The other price lists decide only tiny armies with almost no damage to spare. */
  const uint32_t spare = 13 * bound - total;
  if (bound + spare <= 8) {
    refuted |= refuted_by_prices(a, b, c, bound);
  }
  return (int32_t)(bound + refuted);
}
