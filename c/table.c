/* The bottom-up table: each cell is 1 + the least of its six successors. */
#include "attack.h"
#include "mutalisk.h"

static uint8_t least_successor(const MutaliskTable *table, MutaliskState state) {
  uint32_t least = UINT8_MAX;
  for (int32_t order = 0; order < ORDERS; order++) {
    const MutaliskState next = successor(state, order);
    least = min32(least, table->cells[next.hp[0]][next.hp[1]][next.hp[2]]);
  }
  return (uint8_t)least;
}

void mutalisk_table_fill(MutaliskTable *table) {
  for (int32_t x = 0; x < MUTALISK_SIDE; x++) {
    for (int32_t y = 0; y < MUTALISK_SIDE; y++) {
      for (int32_t z = 0; z < MUTALISK_SIDE; z++) {
        const MutaliskState state = {{(uint8_t)x, (uint8_t)y, (uint8_t)z}};
        table->cells[x][y][z] = (uint8_t)(x + y + z == 0 ? 0 : 1 + least_successor(table, state));
      }
    }
  }
}

int32_t mutalisk_table_cell(const MutaliskTable *table, int32_t first, int32_t second,
                            int32_t third) {
  return within_judge_limit(first, second, third) ? table->cells[first][second][third]
                                                  : MUTALISK_BAD_HP;
}
