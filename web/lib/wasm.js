// The only file that touches pointers. Layouts follow c/mutalisk.h. Results are always copies.
import hex from '../wasm/bytes.js';
import { hpError, isHp } from './validate.js';

/**
 * @typedef {import('./validate.js').Army} Army
 * @typedef {Record<string, (...args: number[]) => number>} Exports
 */

const RUN_WORDS = 4;

/** @type {Exports | undefined} */
let exports;
/** @type {ArrayBuffer} */
let memory;
/** @type {Int32Array} */
let words;
/** @type {Int32Array} */
let army;

/** The bytes are kept as hex, which gzips a sixth smaller than base64 does. */
export function wasmBytes() {
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++)
    bytes[i] = Number.parseInt(hex.slice(2 * i, 2 * i + 2), 16);
  return bytes;
}

function instantiate() {
  const instance = new WebAssembly.Instance(new WebAssembly.Module(wasmBytes()));
  const functions = /** @type {Exports} */ (instance.exports);
  // Memory never grows, so these views stay valid.
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer;
  words = new Int32Array(memory);
  army = new Int32Array(memory, functions.armyBuffer());
  exports = functions;
  return functions;
}

/** The exports, compiled on first use so that importing cannot fail. */
export const wasm = () => exports ?? instantiate();

/**
 * Checks an army's values while copying them in.
 * @param {Army} hp
 */
function load(hp) {
  const functions = wasm();
  const buffer = army;
  for (let index = 0, count = hp.length; index < count; index++) {
    const value = hp[index];
    if (!isHp(value)) throw hpError(value, index);
    buffer[index] = value;
  }
  return functions;
}

/** @param {Army} hp */
export const armyAttacks = (hp) => load(hp).armyAttacks(hp.length);

/**
 * A shortest plan in C's layout, for `unpackPlan` and `followPlan`.
 * @param {Army} hp
 */
export function packedPlan(hp) {
  const runs = load(hp).armyPlan(hp.length);
  return new Int32Array(memory, wasm().planBuffer(), runs * RUN_WORDS).slice();
}

/**
 * @param {Int32Array} runs
 * @param {number} at
 */
function targetsAt(runs, at) {
  if (runs[at + 2] >= 0) return [runs[at], runs[at + 1], runs[at + 2]];
  if (runs[at + 1] >= 0) return [runs[at], runs[at + 1]];
  return runs[at] >= 0 ? [runs[at]] : [];
}

/** @param {Int32Array} packed */
export function unpackPlan(packed) {
  const plan = [];
  for (let at = 0; at < packed.length; at += RUN_WORDS) {
    plan.push({ targets: targetsAt(packed, at), times: packed[at + 3] });
  }
  return plan;
}

/**
 * The army after some attacks of its plan, and the next attack's targets.
 * @param {Army} hp
 * @param {Int32Array} packed
 * @param {number} attacks
 */
export function followPlan(hp, packed, attacks) {
  words.set(packed, load(hp).planBuffer() / 4);
  const next = wasm().followPlan(packed.length / RUN_WORDS, attacks);
  return { hp: army.slice(0, hp.length), targets: targetsAt(packed, next * RUN_WORDS) };
}

/**
 * The army after at most `limit` greedy attacks, how many were made, and the next one's targets.
 * @param {Army} hp
 * @param {number} limit
 */
export function playGreedy(hp, limit) {
  const attacks = load(hp).playGreedy(hp.length, limit);
  const targets = targetsAt(words, wasm().planBuffer() / 4);
  return { hp: army.slice(0, hp.length), targets, attacks };
}

/**
 * The number of greedy's first attack that is not optimal, or 0 if none of the first `limit` is.
 * @param {Army} hp
 * @param {number} limit
 */
export const greedyMistake = (hp, limit) => load(hp).greedyMistake(hp.length, limit);

/**
 * C's MutaliskProof, or null for an army that needs no attack.
 * @param {Army} hp
 */
export function rawProof(hp) {
  if (load(hp).armyProof(hp.length) === 0) return null;
  const ints = new Int32Array(memory, wasm().proofBuffer());
  const longs = new BigInt64Array(memory, wasm().proofBuffer());
  return {
    attacks: Number(longs[0]),
    prices: [ints[2], ints[3], ints[4]],
    price: { needed: Number(longs[3]), available: Number(longs[4]) },
    kind: ints[10],
    reason: { needed: Number(longs[6]), available: Number(longs[7]) },
    largest: [ints[16], ints[17]],
  };
}

/**
 * The cheapest nines, threes and ones that destroy one SCV, or null if `attacks` hits cannot.
 * @param {number} hp
 * @param {{ attacks: number, prices: number[] }} proof
 */
export function cheapestKill(hp, { attacks, prices }) {
  const at = wasm().cheapestKill(hp, attacks, prices[0], prices[1], prices[2]) / 4;
  const cost = words[at + 3];
  return cost < 0 ? null : { hits: [words[at], words[at + 1], words[at + 2]], cost };
}

/** @param {[number, number, number]} triple */
export function search(triple) {
  const attacks = wasm().searchAttacks(...triple);
  const counts = new Int32Array(memory, wasm().searchLayers());
  const steps = new Uint8Array(memory, wasm().searchPath());
  const layers = [];
  const path = [];
  let found = 0;
  for (let depth = 0; depth <= attacks; depth++) found += counts[2 * depth];
  const queue = new Uint8Array(memory, wasm().searchQueue(), 3 * found).slice();
  for (let depth = 0, at = 0; depth <= attacks; depth++) {
    const fresh = counts[2 * depth];
    const states = queue.subarray(at, at + 3 * fresh);
    layers.push({ fresh, repeated: counts[2 * depth + 1], states });
    path.push([steps[3 * depth], steps[3 * depth + 1], steps[3 * depth + 2]]);
    at += states.length;
  }
  return { attacks, layers, path };
}
