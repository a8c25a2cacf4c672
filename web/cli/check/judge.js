// What one run's outcome means.
import { minAttacks } from '../../lib/index.js';
import { playGreedy } from '../../lib/wasm.js';

/**
 * @typedef {'no-output' | 'extra-output' | 'greedy' | 'too-high' | 'too-low'} Cause
 *
 * @typedef {object} Verdict
 * @property {'WA' | 'RE' | 'TLE' | 'OLE'} verdict
 * @property {Cause | null} cause
 * @property {number[]} hp
 * @property {number} expected
 *
 * @typedef {import('./run.js').Outcome & Verdict} Failure
 */

/** @param {number[]} hp */
export const judgeInput = (hp) => `${hp.length}\n${hp.join(' ')}\n`;

/**
 * @param {string} output
 * @param {number[]} hp
 * @param {number} expected
 * @returns {Cause | null}
 */
function causeOf(output, hp, expected) {
  if (output === '') return 'no-output';
  if (!/^-?\d+$/.test(output)) {
    // Inside debug output, the right number could be there by chance.
    const numbers = output.match(/-?\d+/g) ?? [];
    const lines = output.split('\n').map((line) => line.trim());
    return [numbers.at(-1), lines[0]].includes(String(expected)) ? 'extra-output' : null;
  }
  const actual = Number(output);
  if (actual <= expected) return actual < expected ? 'too-low' : null;
  return actual === playGreedy(hp, 2 * expected).attacks ? 'greedy' : 'too-high';
}

/**
 * @param {number[]} hp
 * @param {import('./run.js').Outcome} outcome
 * @returns {Failure | null} null when the program was right
 */
export function judge(hp, outcome) {
  const expected = minAttacks(hp);
  const verdict = outcome.exceeded ?? (outcome.status === 0 ? 'WA' : 'RE');
  const output = outcome.stdout.trim();
  if (verdict === 'WA' && output === String(expected)) return null;
  const cause = verdict === 'WA' ? causeOf(output, hp, expected) : null;
  return { ...outcome, verdict, cause, hp, expected };
}
