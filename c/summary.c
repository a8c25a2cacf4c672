#include "summary.h"

#include "mutalisk.h"
#include "scv.h"

int32_t mutalisk_summarise(const int32_t *hp, int32_t count, Summary *summary) {
  if (count < 0 || count > MUTALISK_MAX_SCVS) {
    return MUTALISK_BAD_COUNT;
  }
  uint32_t remainders[9] = {0};
  uint32_t largest = 0;
  int64_t total = 0;
  for (int32_t i = 0; i < count; i++) {
    const uint32_t value = (uint32_t)hp[i];
    largest = max32(largest, value);
    total += value;
    remainders[value % 9]++;
  }
  if (largest > MUTALISK_MAX_HP) {
    return MUTALISK_BAD_HP;
  }

  const int64_t by_total = (total + 12) / 13;
  const int64_t by_largest = divide_up(largest, 9);
  const int64_t bound = by_total > by_largest ? by_total : by_largest;
  int64_t small_total = total;
  int32_t large_count = 0;
  for (int32_t i = 0; largest > bound && i < count; i++) {
    const uint32_t value = (uint32_t)hp[i];
    if (value > bound) {
      summary->large[large_count++] = value;
      small_total -= value;
      remainders[value % 9]--;
    }
  }

  for (int32_t size = 0; size < 9; size++) {
    summary->pieces[size] = remainders[size];
    small_total -= size * summary->pieces[size];
  }
  summary->pieces[9] = small_total / 9;
  summary->total = total;
  summary->bound = bound;
  summary->large_count = large_count;
  return 0;
}
