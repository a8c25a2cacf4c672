// The section for programmers: the glue call and the raw call, shown and really run.
import { wasmBytes } from '../lib/wasm.js';
import create from '../wasm/mutalisk.js';
import { SHOWN_SCVS } from '../words/plans.js';
import { byId } from './dom.js';

/** @typedef {Record<string, (...args: number[]) => number> & { memory: WebAssembly.Memory }} Raw */

// The bytes are handed over because a page opened from disk cannot fetch.
const load = () =>
  Promise.all([
    /** @type {Promise<import('../lib/glue.js').MutaliskModule>} */ (
      create({ wasmBinary: wasmBytes(), locateFile: () => 'mutalisk.wasm' })
    ),
    WebAssembly.instantiate(wasmBytes()).then(
      ({ instance }) => /** @type {Raw} */ (instance.exports),
    ),
  ]);

/** @type {ReturnType<typeof load> | undefined} */
let loading;

/**
 * @param {number[]} hp
 * @returns {Promise<Record<string, [code: string, result: number]>>}
 */
async function callsFor(hp) {
  loading ??= load();
  const [glue, raw] = await loading;
  if (hp.length <= 3) {
    const [a = 0, b = 0, c = 0] = hp;
    return {
      glue: [`glue._minAttacks(${a}, ${b}, ${c});`, glue._minAttacks(a, b, c)],
      raw: [`raw.minAttacks(${a}, ${b}, ${c});`, raw.minAttacks(a, b, c)],
    };
  }
  glue.HEAP32.set(hp, glue._armyBuffer() / 4);
  new Int32Array(raw.memory.buffer, raw.armyBuffer()).set(hp);
  const rest = hp.length > SHOWN_SCVS ? ' /* … */' : '';
  const list = `const hp = [${hp.slice(0, SHOWN_SCVS).join(', ')}${rest}];`;
  return {
    glue: [
      `${list}\nglue.HEAP32.set(hp, glue._armyBuffer() / 4);\nglue._armyAttacks(hp.length);`,
      glue._armyAttacks(hp.length),
    ],
    raw: [
      `${list}\nnew Int32Array(raw.memory.buffer, raw.armyBuffer()).set(hp);\nraw.armyAttacks(hp.length);`,
      raw.armyAttacks(hp.length),
    ],
  };
}

let latest = 0;

/**
 * @param {number[] | null} hp
 * @param {boolean} concealed
 */
export async function showCalls(hp, concealed) {
  const request = ++latest;
  const calls = hp && (await callsFor(hp));
  if (request !== latest) return;
  for (const way of ['glue', 'raw']) {
    const [code, result] = calls?.[way] ?? ['', '–'];
    byId(`${way}-call`).textContent = code;
    byId(`${way}-result`).textContent = concealed ? '?' : String(result);
  }
}
