/* The breadth-first search, a whole layer at a time so that each layer's counts are complete. */
#include <string.h>

#include "attack.h"
#include "mutalisk.h"

/* Marks a state and returns whether it is new. */
static bool visit(MutaliskSearch *search, MutaliskState state) {
  uint64_t *marks = &search->visited[state.hp[0]][state.hp[1]];
  const uint64_t mark = UINT64_C(1) << state.hp[2];
  const bool fresh = (*marks & mark) == 0;
  *marks |= mark;
  return fresh;
}

static void trace_path(MutaliskSearch *search, int32_t goal, int32_t attacks) {
  const uint8_t destroyed[3] = {0};
  while (memcmp(search->queue[goal].hp, destroyed, sizeof destroyed) != 0) {
    goal++;
  }
  for (int32_t step = attacks; step >= 0; step--) {
    search->path[step] = search->queue[goal];
    goal = search->parents[goal];
  }
}

int32_t mutalisk_search(MutaliskSearch *search, int32_t first, int32_t second, int32_t third) {
  if (!within_judge_limit(first, second, third)) {
    return MUTALISK_BAD_HP;
  }
  memset(search->visited, 0, sizeof search->visited);
  search->queue[0] = (MutaliskState){{(uint8_t)first, (uint8_t)second, (uint8_t)third}};
  search->parents[0] = 0;
  search->layers[0] = (MutaliskLayer){1, 0};
  visit(search, search->queue[0]);

  int32_t head = 0;
  int32_t tail = 1;
  int32_t attacks = 0;
  while ((search->visited[0][0] & 1U) == 0) {
    MutaliskLayer layer = {0, 0};
    for (const int32_t end = tail; head < end; head++) {
      for (int32_t order = 0; order < ORDERS; order++) {
        const MutaliskState next = successor(search->queue[head], order);
        if (visit(search, next)) {
          search->parents[tail] = (uint16_t)head;
          search->queue[tail++] = next;
          layer.fresh++;
        } else {
          layer.repeated++;
        }
      }
    }
    search->layers[++attacks] = layer;
  }
  trace_path(search, head, attacks);
  return attacks;
}
