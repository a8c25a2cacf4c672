// Inputs within the limits of the version with twenty SCVs.
import { minAttacks } from '../../lib/index.js';
import { JUDGE_HP } from '../../lib/limits.js';
import { EXAMPLES, judgeInputs, proofClass, SIZE } from './inputs.js';
import { acrossClasses, distinct, interleave, sample, seeded, upTo } from './sampling.js';

const HARD_SCVS = 20;

/**
 * A few giants among smaller SCVs: the shape in which one hit for each SCV an attack matters.
 * @param {import('./sampling.js').Random} random
 */
function randomArmy(random) {
  const count = 4 + random(1 + random(HARD_SCVS - 3));
  const giants = random(4);
  const small = [1, 3, 10, 25, JUDGE_HP][random(5)];
  const hp = upTo(count).map((place) => 1 + random(place <= giants ? JUDGE_HP : small));
  return sample(random, hp);
}

/**
 * Adds HP wherever the answer allows, and then once more: both sides of a boundary.
 * @param {number[]} army
 */
function boundary(army) {
  const attacks = minAttacks(army);
  let full = army;
  let over = army;
  for (const scv of army.keys()) {
    while (full[scv] < JUDGE_HP) {
      over = full.with(scv, full[scv] + 1);
      if (minAttacks(over) > attacks) break;
      full = over;
    }
  }
  return [full, over];
}

export function hardInputs() {
  const random = seeded(658);
  const armies = upTo(20_000).map(() => randomArmy(random));
  const varied = acrossClasses(armies, proofClass, 300);
  const groups = [
    judgeInputs().slice(0, 300),
    upTo(HARD_SCVS).flatMap((count) => [1, JUDGE_HP].map((hp) => Array(count).fill(hp))),
    varied,
    varied.flatMap(boundary),
    upTo(200).map((i) => upTo(HARD_SCVS - (i % 17)).map(() => 1 + random(JUDGE_HP))),
  ];
  return distinct([...EXAMPLES, ...interleave(groups), ...armies]).slice(0, SIZE);
}
