// The two methods that tutorials teach, with what a drawing of each needs.
import { DAMAGE, JUDGE_HP } from './limits.js';
import { armyIn, judgeTriple } from './validate.js';
import { search, wasm } from './wasm.js';

/**
 * @typedef {import('./validate.js').Army} Army
 *
 * @typedef {object} Successor
 * @property {number[]} damage to each of the three SCVs
 * @property {number[]} hp what is left, clamped at 0
 * @property {number} attacks that cell of the table
 *
 * @typedef {object} Layer
 * @property {number} fresh states first reached in this layer
 * @property {number} repeated moves into this layer that met a visited state
 * @property {Uint8Array} states the fresh states, three HP values each, in the order found
 */

/** The hit that each SCV takes. Stored links number successors in this order. */
const ORDERS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

/**
 * The army's cell in the bottom-up table, and the six cells that it comes from.
 * @param {[hp: Army] | [first: number, ...rest: number[]]} args
 * @returns {{ attacks: number, successors: Successor[] }}
 */
export function solveByTable(...args) {
  const triple = judgeTriple(armyIn(args));
  const { tableAttacks, hpAfter } = wasm();
  const attacks = tableAttacks(...triple);
  const successors = (attacks === 0 ? [] : ORDERS).map((hits) => {
    const hp = hits.map((hit, scv) => hpAfter(triple[scv], hit, 1));
    return { damage: hits.map((hit) => DAMAGE[hit]), hp, attacks: tableAttacks(...hp) };
  });
  return { attacks, successors };
}

/**
 * The table's cells for one HP of the third SCV, indexed by the first SCV's HP, then the second's.
 * @param {number} third
 * @returns {number[][]}
 */
export function tableSlice(third) {
  judgeTriple([0, 0, third]);
  const { tableAttacks } = wasm();
  const axis = Array.from({ length: JUDGE_HP + 1 }, (_, hp) => hp);
  return axis.map((first) => axis.map((second) => tableAttacks(first, second, third)));
}

/**
 * The breadth-first search: its layers, from the start to the goal, and the path that it finds.
 * @param {[hp: Army] | [first: number, ...rest: number[]]} args
 * @returns {{ attacks: number, layers: Layer[], path: number[][] }}
 */
export const solveBySearch = (...args) => search(judgeTriple(armyIn(args)));
