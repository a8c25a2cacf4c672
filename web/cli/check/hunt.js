// Finds the first failing input in a list, and makes it smaller.
import { DAMAGE } from '../../lib/limits.js';

/**
 * @typedef {import('./judge.js').Failure} Failure
 * @typedef {(hp: number[]) => Promise<Failure | null>} Trial
 */

const SHRINK_RUNS = 200;
const SHRINK_TIMEOUTS = 3;

/**
 * Runs inputs from `start` on, several at once, until one fails. Every earlier input still runs to
 * its end, so the result does not depend on which finished first.
 * @param {number[][]} inputs
 * @param {number} start
 * @param {Trial} trial
 * @param {number} jobs
 * @param {(done: number) => void} onProgress
 */
async function race(inputs, start, trial, jobs, onProgress) {
  /** @type {{ index: number, failure: Failure | null }} */
  let first = { index: inputs.length, failure: null };
  let next = start;
  let done = start;
  const work = async () => {
    while (next < first.index) {
      const index = next++;
      const failure = await trial(inputs[index]);
      if (failure && index < first.index) first = { index, failure };
      onProgress(++done);
    }
  };
  await Promise.all(Array.from({ length: jobs }, work));
  return first;
}

/**
 * @param {number[][]} inputs
 * @param {Trial} trial
 * @param {number} jobs
 * @param {(done: number) => void} onProgress
 * @returns {Promise<{ tried: number, failure: Failure | null }>}
 */
export async function firstFailure(inputs, trial, jobs, onProgress) {
  for (let start = 0, width = jobs; ; width = Math.ceil(width / 2)) {
    const { index, failure } = await race(inputs, start, trial, width, onProgress);
    if (!failure) return { tried: inputs.length, failure };
    // The other jobs may be what slowed it down: a time-out counts only when it happens alone.
    const confirmed = failure.verdict === 'TLE' && width > 1 ? await trial(inputs[index]) : failure;
    if (confirmed) return { tried: index + 1, failure: confirmed };
    start = index + 1;
  }
}

/**
 * Smaller inputs, boldest first. Undoing a whole attack tends to keep what made an input hard.
 * @param {number[]} hp
 */
function* smaller(hp) {
  if (hp.length > 1) yield* hp.map((_, scv) => hp.toSpliced(scv, 1));
  yield hp.map((value) => Math.ceil(value / 2));
  for (const damage of [DAMAGE, DAMAGE.toReversed()]) {
    for (const turn of [0, 1, 2]) yield hp.map((value, scv) => value - damage[(scv + turn) % 3]);
  }
  for (const [scv, value] of hp.entries()) {
    for (const less of [1, value >> 1, ...DAMAGE.map((hit) => value - hit)])
      yield hp.with(scv, less);
  }
}

/**
 * A smaller input that fails in the same way, within a bounded number of runs.
 * @param {Failure} failure
 * @param {Trial} trial
 */
export async function shrink(failure, trial) {
  const seen = new Set([String(failure.hp)]);
  let best = failure;
  let timeouts = 0;
  while (seen.size <= SHRINK_RUNS && timeouts < SHRINK_TIMEOUTS) {
    const hp = [...smaller(best.hp)].find(
      (input) => Math.min(...input) > 0 && !seen.has(String(input)),
    );
    if (!hp) break;
    seen.add(String(hp));
    const result = await trial(hp);
    if (result?.verdict === 'TLE') timeouts++;
    if (result?.verdict === best.verdict && result.cause === best.cause) best = result;
  }
  return best;
}
