import { html } from 'lit-html';
import { damagePerScv, targetOrder, tuple } from '../../words/plans.js';

/** As many as fit the widget's height. */
export const TRACE_ROWS = 7;

/**
 * An attack as tutorials write it, "(12−9, 10−1, 4−3) → (3, 9, 1)", or its targets if that is long.
 * @param {import('./moment.js').Moment} moment
 */
export function traceOf({ before, targets, after }) {
  if (before.length > 3 || Math.max(...before) > 99) return targetOrder(targets);
  const damage = damagePerScv(before.length, targets);
  const sums = [...before].map((hp, scv) => (damage[scv] ? `${hp}−${damage[scv]}` : hp));
  return `(${sums.join(', ')}) → ${tuple(after)}`;
}

/**
 * Attacks in a numbered list, for wide screens.
 * @param {{ step: number, text: string, state: string }[]} rows
 */
export const traceList = (rows) =>
  html`<ol class="trace">${rows.map(
    ({ step, text, state }) =>
      html`<li class=${state}><small>${step}</small><span>${text}</span></li>`,
  )}</ol>`;
