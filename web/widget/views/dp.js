// The recurrence at one cell. `moves` holds the successors that the reader chose, 1 to 6.
import { html } from 'lit-html';
import { solveByTable } from '../../lib/taught.js';
import { judgeTriple } from '../../lib/validate.js';
import { stepper } from '../parts/controls.js';
import { heatMap } from '../parts/heat-map.js';
import { judgeOnly } from '../parts/judge-only.js';

/** @param {number[]} cell */
const name = (cell) => `dp[${cell.join('][')}]`;

/**
 * The cells from the army down to the base: by the reader's choices, then by the least successor.
 * @param {Int32Array} hp
 * @param {number[]} moves
 */
function descend(hp, moves) {
  const path = [];
  /** @type {number[]} */
  let cell = judgeTriple(hp);
  for (let depth = 0; ; depth++) {
    const { attacks, successors } = solveByTable(cell);
    const chosen = moves[depth] - 1;
    const move = successors[chosen]
      ? chosen
      : successors.findIndex((next) => next.attacks < attacks);
    path.push({ cell, attacks, successors, move });
    if (attacks === 0) return path;
    cell = successors[move].hp;
  }
}

export const dp = judgeOnly((context) => {
  const { hp, moves, t, set } = context;
  const path = descend(hp, moves);
  const step = Math.min(context.step ?? 0, path.length - 1);
  const { cell, attacks, successors } = path[step];
  const taken = path.slice(0, step).map(({ move }) => move + 1);

  const options = successors.map((next, move) => {
    const indices = next.hp.map((left, scv) =>
      cell[scv] < next.damage[scv] ? html`[<u>0</u>]` : `[${left}]`,
    );
    const follow = () => set({ moves: [...taken, move + 1].join(' '), step: step + 1 });
    return html`<button class="successor ${next.attacks < attacks ? 'least' : ''}" aria-keyshortcuts=${move + 1}
      @click=${follow}><span><small>−${next.damage.join(' −')}</small>${indices}</span> <b>${next.attacks}</b></button>`;
  });
  const six = successors.map((next) => next.attacks).join(', ');
  const sum = html` 1 + min(<span class="listed">${six}</span><span class="elided">…</span>) = 1 + ${attacks - 1} =`;

  return html`<div class="stage">
      <p class="lead formula" aria-live="polite">${name(cell)} =${attacks === 0 ? '' : sum} <b>${attacks}</b></p>
      <div class="successors">${attacks === 0 ? html`<p>${t.base(step, path[0].attacks)}</p>` : options}</div>
      <figure>${heatMap(cell, Math.max(path[0].cell[0], path[0].cell[1]), t.slice(cell[2]))}
        <figcaption>→ SCV 1 ↑ SCV 2<br>SCV 3 = ${cell[2]}</figcaption></figure>
      <p class="note">${t.recurrence}</p></div>
    ${stepper(context, step, path.length - 1)}`;
});
