import { argue } from './proof.js';
import { armyIn, isHp, isList } from './validate.js';
import { armyAttacks, cheapestKill, packedPlan, unpackPlan, wasm } from './wasm.js';

/**
 * @typedef {import('./validate.js').Army} Army
 *
 * @typedef {object} Run
 * @property {number[]} targets positions in the army, in hit order: 9, 3, 1
 * @property {number} times
 *
 * @typedef {import('./proof.js').Argument & { costs: (number | null)[] }} Proof
 * @typedef {{ attacks: number, plan: Run[], proof: Proof | null }} Solution
 */

/** @param {unknown[]} args */
const anyArmy = (...args) => armyAttacks(armyIn(args));

/**
 * The fewest attacks that destroy an army, given as one list or as loose numbers.
 * @param {[hp: Army] | [first: number, ...rest: number[]]} args
 * @returns {number}
 */
export function minAttacks(...args) {
  // Up to three SCVs go as arguments. `args` is only ever indexed or spread, so that the engine
  // need not allocate it.
  const first = args[0];
  const listed = args.length === 1 && isList(first);
  const count = listed ? first.length : args.length;
  if (count <= 3) {
    const a = listed ? first[0] : first;
    const b = count < 2 ? 0 : listed ? first[1] : args[1];
    const c = count < 3 ? 0 : listed ? first[2] : args[2];
    if (isHp(a) && isHp(b) && isHp(c)) return wasm().minAttacks(a, b, c);
  }
  return anyArmy(...args);
}

/**
 * The fewest attacks, a plan that takes so many, and the proof that one fewer fails.
 * @param {[hp: Army] | [first: number, ...rest: number[]]} args
 * @returns {Solution}
 */
export function solve(...args) {
  const hp = armyIn(args);
  const argument = argue(hp);
  if (!argument) return { attacks: 0, plan: [], proof: null };
  const costs = [];
  for (let i = 0; i < hp.length; i++) costs.push(cheapestKill(hp[i], argument)?.cost ?? null);
  const plan = unpackPlan(packedPlan(hp));
  return { attacks: argument.attacks + 1, plan, proof: { ...argument, costs } };
}
