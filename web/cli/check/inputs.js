// Inputs within the judge's limits, chosen by what the solver knows about them.
import { minAttacks } from '../../lib/index.js';
import { JUDGE_HP } from '../../lib/limits.js';
import { argue } from '../../lib/proof.js';
import { wasm } from '../../lib/wasm.js';
import { acrossClasses, distinct, interleave, sample, seeded, upTo } from './sampling.js';

export const SIZE = 1500;
const EVERY_HP = upTo(JUDGE_HP);

/** The problem's own examples. */
export const EXAMPLES = [[12, 10, 4], [54, 18, 6], [55, 60, 53], [1, 1, 1], [60, 40], [60]];

/** @param {number[]} values */
const pairsOf = (values) => values.flatMap((a) => values.map((b) => [a, b]));

/** @param {number[]} values */
const triplesOf = (values) => pairsOf(values).flatMap(([a, b]) => values.map((c) => [a, b, c]));

function descendingTriples() {
  const triples = [];
  for (let a = 1; a <= JUDGE_HP; a++) {
    for (let b = 1; b <= a; b++) for (let c = 1; c <= b; c++) triples.push([a, b, c]);
  }
  return triples;
}

/**
 * Whether one HP more (or less) on any SCV changes the answer. A program that misses plans fails
 * first where nothing may be wasted; one that allows too much, just past that.
 * @param {number[]} hp
 * @param {1 | -1} change
 */
function atCorner(hp, change) {
  const attacks = minAttacks(hp);
  return hp.every((value, scv) => minAttacks(hp.with(scv, value + change)) !== attacks);
}

/**
 * The answer, and the argument that proves it.
 * @param {number[]} hp
 */
export function proofClass(hp) {
  const argument = argue(hp);
  return `${argument?.reason.kind} ${argument?.prices}`;
}

/** @param {import('./sampling.js').Random} random */
function groupsOfInputs(random) {
  const triples = sample(random, descendingTriples());
  const pairs = sample(random, pairsOf(EVERY_HP));
  const full = triples.filter((hp) => atCorner(hp, 1));
  const justOver = triples.filter((hp) => atCorner(hp, -1));
  /** @param {number} count */
  const departing = (count) => triples.filter((hp) => wasm().departures(...hp) === count);
  /** @param {number[][]} inputs */
  const unsorted = (inputs) => inputs.map((hp) => sample(random, hp));
  /** @param {number[]} hp */
  const answerAndProof = (hp) => `${minAttacks(hp)} ${proofClass(hp)}`;
  /** @param {number[]} hp */
  const answer = (hp) => minAttacks(hp);
  const anyHp = () => 1 + random(JUDGE_HP);

  return [
    [[1], ...sample(random, EVERY_HP).map((hp) => [hp])],
    [
      ...pairsOf([1, JUDGE_HP, 2, 4, 10]),
      ...acrossClasses(
        pairs.filter((hp) => atCorner(hp, 1)),
        answer,
        50,
      ),
      ...acrossClasses(
        pairs.filter((hp) => atCorner(hp, -1)),
        answerAndProof,
        50,
      ),
      ...pairs.slice(0, 25),
    ],
    [
      ...triplesOf([1, JUDGE_HP]),
      ...sample(random, triplesOf([1, 2, 10, JUDGE_HP - 1, JUDGE_HP]), 70),
    ],
    sample(random, triplesOf(upTo(12)), 60),
    sample(random, EVERY_HP).map((hp) => [hp, hp, hp]),
    unsorted(departing(3)),
    unsorted(acrossClasses(departing(2), answer, 220)),
    unsorted(acrossClasses(departing(1), answer, 80)),
    unsorted(acrossClasses(full, answer, 300)),
    unsorted(acrossClasses(justOver, answerAndProof, 250)),
    unsorted(acrossClasses(triples.slice(0, 5000), answerAndProof, 80)),
    unsorted(upTo(40).map(() => [anyHp(), anyHp(), JUDGE_HP])),
  ];
}

/** The default run. */
export function judgeInputs() {
  const random = seeded(12869);
  const chosen = interleave(groupsOfInputs(random));
  const spread = upTo(SIZE).map(() => upTo(3).map(() => 1 + random(JUDGE_HP)));
  return distinct([...EXAMPLES, ...chosen, ...spread]).slice(0, SIZE);
}

/** Every input, with the default run's first. */
export const allInputs = () =>
  distinct([
    ...judgeInputs(),
    ...EVERY_HP.map((hp) => [hp]),
    ...pairsOf(EVERY_HP),
    ...triplesOf(EVERY_HP),
  ]);
