// One attack, as the views draw it.
import { strike } from '../../lib/steps.js';
import { followPlan } from '../../lib/wasm.js';

/** @typedef {{ before: Int32Array, targets: number[], after: Int32Array }} Moment */

/**
 * @param {Int32Array} hp
 * @returns {Moment}
 */
export const atRest = (hp) => ({ before: hp, targets: [], after: hp });

/**
 * @param {{ hp: Int32Array, targets: number[] }} next an army and whom to attack
 * @returns {Moment}
 */
export function momentOf({ hp, targets }) {
  const after = hp.slice();
  strike(after, targets);
  return { before: hp, targets, after };
}

/**
 * Attack number `step` of a shortest plan; step 0 is the army before any.
 * @param {Int32Array} hp
 * @param {number} step
 */
export const plannedMoment = (hp, step) =>
  step === 0 ? atRest(hp) : momentOf(followPlan(hp, step - 1));

/**
 * Up to `size` steps from 0 to `last`, with `step` near their middle.
 * @param {number} step
 * @param {number} last
 * @param {number} size
 */
export function stepsAround(step, last, size) {
  const first = Math.max(0, Math.min(step - (size >> 1), last - size + 1));
  return Array.from({ length: Math.min(size, last + 1) }, (_, i) => first + i);
}
