// Seeded armies.

/** Whole numbers from 0 up to, and not including, the argument. */
export function seededRandom(seed) {
  let state = seed;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return Math.floor((state / 2147483647) * below);
  };
}

export const armyOf = (count, hpAt) => Array.from({ length: count }, (_, scv) => hpAt(scv));

export const SHAPES = {
  uniform: (random, count, top) => armyOf(count, () => random(top + 1)),
  equal: (random, count, top) => Array(count).fill(random(top + 1)),
  skewed: (random, count, top) => armyOf(count, () => random(random(random(top) + 1) + 2)),
  // A few giants that hold about as much HP as all the rest: where the limit of one hit matters.
  giants(random, count, top) {
    const small = 1 + random(Math.min(top, 1 + Math.floor((2 * top) / count)));
    const army = armyOf(count, () => random(small + 1));
    for (let giants = 1 + random(5); giants > 0; giants--) {
      army[random(count)] = Math.min(top, 1 + random(count * small * 2));
    }
    return army;
  },
};
