// The breadth-first search, layer by layer.
import { html } from 'lit-html';
import { solveBySearch } from '../../lib/taught.js';
import { grouped } from '../../words/language.js';
import { perArmy } from '../context.js';
import { stepper } from '../parts/controls.js';
import { judgeOnly } from '../parts/judge-only.js';

const SAMPLED_STATES = 24;

const searchOf = perArmy((hp) => solveBySearch(hp));

export const bfs = judgeOnly((context) => {
  const { hp, t } = context;
  const { attacks, layers, path } = searchOf(hp);
  const step = Math.min(context.step ?? attacks, attacks);
  const { fresh, repeated, states } = layers[step];
  const tallest = Math.max(...layers.map((layer) => layer.fresh + layer.repeated));
  /** @param {number} count */
  const height = (count) => `height:${(100 * count) / tallest}%`;

  const columns = layers.map(
    (
      layer,
      depth,
    ) => html`<div class=${depth > step ? 'later' : depth === step ? 'current' : ''}><span><i
      class="repeated" .style=${height(layer.repeated)}></i><i class="fresh"
      .style=${height(layer.fresh)}></i></span><small>${depth}</small></div>`,
  );
  const sampled = Array.from(
    { length: Math.min(fresh, SAMPLED_STATES) },
    (_, i) => `(${states.subarray(3 * i, 3 * i + 3)})`,
  );
  const way = path.slice(0, step + 1).map((state, depth) => `${depth ? '→\u00a0' : ''}(${state})`);

  return html`<div class="stage"><div class="layers" aria-hidden="true">${columns}</div>
    <div class="text"><div aria-live="polite" aria-atomic="true">
      <p class="lead">${t.layer(step, step > 0 ? layers[step - 1].fresh : 0)}</p>
      <p class="legend"><span><i class="fresh"></i>${t.fresh} <b>${grouped(fresh)}</b></span>
        <span><i class="repeated"></i>${t.repeated} <b>${grouped(repeated)}</b></span></p></div>
      <p class="note states">${sampled.join(' ')}${fresh > SAMPLED_STATES ? ' …' : ''}</p>
      <p class="way"><b>${step === attacks ? t.pathFound : t.pathSoFar}</b> ${way.join(' ')}</p></div></div>
    ${stepper(context, step, attacks)}`;
});
