// The HP fields and their tools.
import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { MAX_SCVS } from '../lib/limits.js';
import { SHOWN_SCVS } from '../words/plans.js';
import {
  asDraft,
  fromDraft,
  fromFields,
  fromText,
  fromValues,
  sizeOf,
  withInPlaceOf,
} from './entry.js';
import { iconButton } from './parts/controls.js';
import { icon } from './parts/icons.js';

/**
 * @typedef {import('./context.js').Surroundings} Surroundings
 * @typedef {import('./entry.js').Entry} Entry
 */

/** The problem's examples, then armies with something to teach. */
const SAMPLES = [
  [12, 10, 4],
  [54, 18, 6],
  [55, 60, 53],
  [1, 1, 1],
  [60, 40],
  [7, 7, 5],
  [25, 19],
  [1, 1, 1, 19],
  Array(20).fill(60),
];
const NEW_HP = '10';
const VALUE_ENDED = /[^\s,][\s,，]$/;
const SEVERAL_VALUES = /[^\s,][\s,，、]+[^\s,]|^\s*[[{(].*[\]})]\s*$/s;

/** @param {number} index */
const fieldAt = (index) => `#scv${index}`;

/** @param {Event} event */
const valueIn = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * Whole armies replace the input; anything less stays in its field.
 * @param {Surroundings} surroundings
 * @param {string} text
 */
function takeArmy({ edit }, text) {
  if (!SEVERAL_VALUES.test(text)) return false;
  const entry = fromText(text, true);
  if (entry.problem?.code === 'thousands' && !/\s/.test(text.trim())) return false;
  edit(entry, 'textarea, input');
  return true;
}

/**
 * @param {Surroundings} surroundings
 * @param {Entry} entry
 * @param {number} index
 */
function field(surroundings, entry, index) {
  const { t, edit } = surroundings;
  const text = entry.fields[index];

  /** @param {InputEvent} event */
  const onInput = (event) => {
    const value = valueIn(event);
    // Phone keyboards and dropped text insert a whole list without a paste event.
    if ((event.data?.length ?? 2) > 1 && !event.inputType?.startsWith('delete')) {
      if (takeArmy(surroundings, value)) return;
    }
    const split = SEVERAL_VALUES.test(value) && /\s/.test(value) && fromText(value, false).hp;
    if (split) return edit(withInPlaceOf(entry, index, [...split]), fieldAt(index + 1));
    const fields = entry.fields.map((old, scv) => (scv === index ? value : old));
    if (!VALUE_ENDED.test(value) || event.isComposing) return edit(fromFields(fields, entry.rest));
    // A space or comma ends the value, so that "12 10 4" can be typed straight through.
    fields[index] = value.slice(0, -1);
    const typed = fromFields(fields, entry.rest);
    if (index + 1 === SHOWN_SCVS) return edit(asDraft(typed, `${typed.text} `), 'textarea');
    edit(
      index + 1 < sizeOf(typed) ? typed : withInPlaceOf(typed, index + 1, ['']),
      fieldAt(index + 1),
    );
  };
  /** @param {ClipboardEvent} event */
  const onPaste = (event) => {
    if (takeArmy(surroundings, event.clipboardData?.getData('text') ?? '')) event.preventDefault();
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (event.key !== 'Backspace' || text !== '' || index === 0 || event.repeat) return;
    event.preventDefault();
    edit(withInPlaceOf(entry, index, []), fieldAt(index - 1));
  };
  /** @param {FocusEvent} event */
  const select = (event) => /** @type {HTMLInputElement} */ (event.target).select();

  return html`<label class="field" .style=${`grid-column:span ${Math.min(3, 1 + (text.length >> 2))}`}><small aria-hidden="true">SCV ${index + 1}</small><input
    id="scv${index}" inputmode="numeric" autocomplete="off" aria-label=${t.hpOf(index + 1)}
    aria-invalid=${entry.problem?.index === index} .style=${`width:${Math.min(text.length, 11) + 1.5}ch`}
    .value=${live(text)} @input=${onInput} @paste=${onPaste} @keydown=${onKey} @focus=${select}></label>`;
}

/**
 * The input as one text: a paste that could not be read, or more SCVs than there are fields.
 * @param {Surroundings} surroundings
 * @param {Entry} entry
 */
function draft({ t, edit }, entry) {
  /** @param {InputEvent} event */
  const onInput = (event) => edit(fromDraft(valueIn(event)), 'textarea, input');
  return html`<textarea aria-label=${t.pasted} aria-invalid=${!entry.hp} spellcheck="false"
    .value=${live(entry.text)} @input=${onInput}></textarea>`;
}

/**
 * @param {Surroundings} surroundings
 * @param {Entry} entry
 */
function tools({ t, edit }, entry) {
  const { hp } = entry;
  const size = sizeOf(entry);
  if (size === 0) return iconButton('done', t.done, !!hp && (() => edit(fromValues([...hp]))));
  return [
    iconButton('minus', t.remove, size > 1 && (() => edit(withInPlaceOf(entry, size - 1, [])))),
    iconButton(
      'plus',
      t.add,
      size < MAX_SCVS && (() => edit(withInPlaceOf(entry, size, [NEW_HP]))),
    ),
  ];
}

/**
 * @param {Surroundings} surroundings
 * @param {Entry} entry
 */
export function inputRow(surroundings, entry) {
  const { t, edit } = surroundings;
  const size = sizeOf(entry);
  const more = entry.rest.hp.length;
  /** @param {Event} event */
  const onSample = (event) => edit(fromValues(SAMPLES[Number(valueIn(event))]));
  const chosen = SAMPLES.findIndex((hp) => hp.join(' ') === entry.text);
  return html`<div class="input">
    <div class="fields">${size === 0 ? draft(surroundings, entry) : entry.fields.map((_, index) => field(surroundings, entry, index))}
      ${more > 0 ? html`<button class="more" @click=${() => edit(asDraft(entry, entry.text), 'textarea')}>${t.more(more)}</button>` : ''}</div>
    <div class="tools">${tools(surroundings, entry)}
      <label class="samples" title=${t.samples}>${icon('list')}<select aria-label=${t.samples} @change=${onSample}>
        <option disabled .selected=${live(chosen < 0)}>${t.samples}</option>
        ${SAMPLES.map((hp, i) => html`<option value=${i} .selected=${live(i === chosen)}>${hp.length > 4 ? `${hp[0]} × ${hp.length}` : hp.join(' ')}</option>`)}
      </select></label></div></div>`;
}
