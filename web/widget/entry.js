// What the reader has typed, and the army that it means. Entries are never changed, only replaced.
import { inputError, isInputError, show } from '../lib/errors.js';
import { MAX_SCVS } from '../lib/limits.js';
import { parseEither, parseValue } from '../lib/parse.js';
import { SHOWN_SCVS } from '../words/plans.js';

/**
 * @typedef {import('../lib/errors.js').InputError} InputError
 *
 * @typedef {object} Rest the SCVs that have no field
 * @property {Int32Array} hp
 * @property {string} text
 *
 * @typedef {object} Entry
 * @property {string} text the value of the `hp` attribute
 * @property {string[]} fields none for a draft: text that is edited whole
 * @property {Rest} rest
 * @property {Int32Array} [hp] the army, if there is one
 * @property {InputError} [problem]
 * @property {number[]} [undecided] pasted values whose first may be a count
 */

/** @param {number[]} hp */
const restOf = (hp) => ({ hp: Int32Array.from(hp), text: hp.length ? ` ${hp.join(' ')}` : '' });

const NO_REST = restOf([]);

/**
 * @param {unknown} error
 * @returns {InputError}
 */
function problemIn(error) {
  if (isInputError(error)) return error;
  throw error;
}

/**
 * A blank field is an SCV that is absent.
 * @param {string} field
 */
const orAbsent = (field) => field.trim() || '0';

/**
 * @param {string[]} fields
 * @param {Rest} rest
 * @returns {Entry}
 */
export function fromFields(fields, rest) {
  const filled = fields.map(orAbsent);
  const entry = { fields, rest, text: filled.join(' ') + rest.text };
  if (!fields.join('').trim() && !rest.text) {
    return { ...entry, text: '', problem: inputError('empty') };
  }
  // A comma moves on to the next field, so "1,000" typed by hand arrives in two.
  const index = filled.findIndex((field, scv) => scv > 0 && /^0\d\d$/.test(field));
  if (index > 0) {
    const value = show(`${filled[index - 1]},${filled[index]}`);
    return { ...entry, problem: inputError('thousands', { value, index }) };
  }
  try {
    const hp = new Int32Array(fields.length + rest.hp.length);
    const values = filled.map(parseValue);
    hp.set(values);
    hp.set(rest.hp, fields.length);
    return { ...entry, hp, text: values.join(' ') + rest.text };
  } catch (error) {
    return { ...entry, problem: problemIn(error) };
  }
}

const BLANK = fromFields([''], NO_REST);

/** @param {number[]} hp */
export const fromValues = (hp) =>
  fromFields(hp.slice(0, SHOWN_SCVS).map(String), restOf(hp.slice(SHOWN_SCVS)));

/**
 * @param {string} text
 * @param {boolean} pasted whether to ask about a first value that may be a count
 * @returns {Entry}
 */
export function fromText(text, pasted) {
  const draft = { text, fields: [], rest: NO_REST };
  if (!text.trim()) return BLANK;
  try {
    const { hp, unsure } = parseEither(text);
    if (hp.length === 0) return BLANK;
    return pasted && unsure ? { ...draft, undecided: hp } : fromValues(hp);
  } catch (error) {
    return { ...draft, problem: problemIn(error) };
  }
}

/**
 * The same army as text, for what the fields cannot hold.
 * @param {Entry} entry
 * @param {string} text
 * @returns {Entry}
 */
export const asDraft = (entry, text) => ({ ...entry, text, fields: [], rest: NO_REST });

/**
 * A draft stays whole while it is being edited, even once it makes sense.
 * @param {string} text
 * @returns {Entry}
 */
export function fromDraft(text) {
  const entry = fromText(text, true);
  return entry.hp ? asDraft(entry, text) : entry;
}

/** @param {Entry} entry */
export const sizeOf = ({ fields, rest }) => fields.length + rest.hp.length;

/**
 * Replaces one SCV by any number: none removes it, and an index past the end adds them.
 * @param {Entry} entry
 * @param {number} index
 * @param {(number | string)[]} values
 */
export function withInPlaceOf(entry, index, values) {
  const all = [...entry.fields, ...entry.rest.hp];
  const next = [...all.slice(0, index), ...values, ...all.slice(index + 1)].map(String);
  if (next.length <= SHOWN_SCVS) return fromFields(next, NO_REST);
  // What has no field must be a number, so it goes through the parser.
  return next.length > MAX_SCVS ? entry : fromText(next.map(orAbsent).join(' '), false);
}
