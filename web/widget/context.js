/**
 * What the element gives to everything that draws.
 * @typedef {object} Surroundings
 * @property {import('./strings/en.js').Strings} t
 * @property {import('../words/language.js').Language} language
 * @property {number | undefined} step as set: each view has a default and a last step of its own
 * @property {number[]} moves
 * @property {boolean} playing
 * @property {boolean} concealed whether the spoiler hides the answer
 * @property {boolean} hinted
 * @property {(changes: import('./settings.js').Changes) => void} set changes attributes
 * @property {(entry: import('./entry.js').Entry, focus?: string) => void} edit changes the input
 * @property {() => void} reveal
 * @property {() => void} hint
 * @property {() => void} togglePlaying
 *
 * @typedef {Surroundings & { hp: Int32Array, attacks: number }} Context for a view: a solved army
 * @typedef {(context: Context) => import('lit-html').TemplateResult} View
 */

/**
 * Computes something once for each army, however often it is drawn.
 * @template T
 * @param {(hp: Int32Array) => T} compute
 * @returns {(hp: Int32Array) => T}
 */
export function perArmy(compute) {
  const known = new WeakMap();
  return (hp) => {
    if (!known.has(hp)) known.set(hp, compute(hp));
    return known.get(hp);
  };
}
