// Buttons are never `disabled`, which would drop the keyboard's focus at the last step.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { grouped } from '../../words/language.js';
import { icon } from './icons.js';

/** @typedef {(() => void) | false} Action false when there is nothing to do */

/**
 * @param {string} label
 * @param {Action} action
 * @param {string} [keys]
 */
export const button = (label, action, keys) => html`<button class="button" aria-disabled=${!action}
  aria-keyshortcuts=${keys ?? nothing} @click=${action || nothing}>${label}</button>`;

/**
 * @param {import('./icons.js').IconName} name
 * @param {string} label
 * @param {Action} action
 * @param {string} [keys]
 */
export const iconButton = (name, label, action, keys) => html`<button class="square ${name}"
  aria-label=${label} title=${label} aria-disabled=${!action} aria-keyshortcuts=${keys ?? nothing}
  @click=${action || nothing}>${icon(name)}</button>`;

/**
 * Previous, play, next and a slider over steps 0 to `last`.
 * @param {import('../context.js').Context} context
 * @param {number} step
 * @param {number} last
 */
export function stepper({ t, set, playing, togglePlaying }, step, last) {
  /** @param {Event} event */
  const scrub = (event) =>
    set({ step: /** @type {HTMLInputElement} */ (event.target).valueAsNumber });
  return html`<div class="controls">
    ${iconButton('previous', t.previous, step > 0 && (() => set({ step: step - 1 })), 'ArrowLeft')}
    ${iconButton(playing ? 'pause' : 'play', playing ? t.pause : t.play, togglePlaying)}
    ${iconButton('next', t.next, step < last && (() => set({ step: step + 1 })), 'ArrowRight')}
    <input type="range" aria-label=${t.step} min="0" max=${last} .value=${live(String(step))} @input=${scrub}>
    <span class="count">${grouped(step)}${last < 1e4 ? ` / ${grouped(last)}` : ''}</span></div>`;
}
