// The widget's outline: the input, the answer, the tabs and the open view.
import { html } from 'lit-html';
import { grouped } from '../words/language.js';
import { PLAN_WORDS } from '../words/plans.js';
import { describeProblem } from '../words/problems.js';
import { fromValues, sizeOf } from './entry.js';
import { inputRow } from './input-row.js';
import { button } from './parts/controls.js';
import { notice } from './parts/notice.js';
import { VIEW_NAMES } from './settings.js';
import { bfs } from './views/bfs.js';
import { dp } from './views/dp.js';
import { greedy } from './views/greedy.js';
import { plan } from './views/plan.js';
import { play } from './views/play.js';
import { why } from './views/why.js';

/**
 * @typedef {import('./context.js').Surroundings} Surroundings
 * @typedef {import('./settings.js').ViewName} ViewName
 * @typedef {object} State
 * @property {import('./entry.js').Entry} entry
 * @property {number | null} attacks
 * @property {ViewName} view
 * @property {boolean} dark
 */

const VIEWS = { plan, play, greedy, dp, bfs, why };

/**
 * @param {Surroundings} surroundings
 * @param {ViewName} view
 */
const open = ({ set }, view) => set({ view, step: null, moves: null });

/**
 * @param {Surroundings} surroundings
 * @param {ViewName} view
 */
function tabs(surroundings, view) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const at = VIEW_NAMES.indexOf(view);
    const count = VIEW_NAMES.length;
    const to = { ArrowLeft: at + count - 1, ArrowRight: at + 1, Home: 0, End: count - 1 }[
      event.key
    ];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const tab = /** @type {HTMLElement} */ (
      /** @type {Element} */ (event.currentTarget).children[to % count]
    );
    tab.focus();
    tab.click();
  };
  return html`<div role="tablist" @keydown=${onKey}>${VIEW_NAMES.map(
    (name) => html`<button role="tab" id=${name} aria-controls="panel"
      aria-selected=${name === view} tabindex=${name === view ? 0 : -1}
      @click=${() => name !== view && open(surroundings, name)}>${surroundings.t.tabs[name]}</button>`,
  )}</div>`;
}

/**
 * @param {Surroundings} surroundings
 * @param {State} state
 */
function panel(surroundings, { entry, attacks, view }) {
  const { t, language, concealed, edit, reveal } = surroundings;
  const { hp, problem, undecided } = entry;
  if (problem) return notice(describeProblem(problem, language), [], 'alert');
  if (undecided) {
    const choices = [undecided.slice(1), undecided].map((values, i) =>
      button(t.readings[i](values.length), () => edit(fromValues(values))),
    );
    return notice(t.countOrHp(undecided[0]), choices, 'alert');
  }
  if (!hp || attacks === null) return html``;
  if (attacks === 0) return notice(t.nothingToDo);
  if (concealed && view !== 'play') {
    return notice(t.concealed, [
      button(t.tryIt, () => open(surroundings, 'play')),
      button(t.reveal, reveal),
    ]);
  }
  return VIEWS[view]({ ...surroundings, hp, attacks });
}

/**
 * @param {Surroundings} surroundings
 * @param {State} state
 */
export function frame(surroundings, state) {
  const { t, language, concealed, reveal } = surroundings;
  const { entry, attacks, view, dark } = state;
  const theme = dark ? 'dark' : 'light';
  if (entry.hp && attacks === null) {
    return html`<div class="frame ${theme} blocked" lang=${language}>${notice(t.blocked, [], 'alert')}<slot></slot></div>`;
  }
  const answer =
    attacks !== null && concealed
      ? html`<button class="reveal" @click=${reveal}>${t.reveal}</button>`
      : html`<b>${attacks === null ? '–' : grouped(attacks)}</b>`;
  return html`<div class="frame ${theme} ${(entry.hp?.length ?? sizeOf(entry)) > 3 ? 'many' : 'few'}" lang=${language}
    role="group" aria-label=${t.name}>
    <div class="top">${inputRow(surroundings, entry)}
      <p class="answer" role="status">${PLAN_WORDS[language].fewest} ${answer}</p></div>
    ${tabs(surroundings, view)}
    <div class="panel ${view}" id="panel" role="tabpanel" tabindex="0" aria-labelledby=${view}>${panel(surroundings, state)}</div>
  </div>`;
}
