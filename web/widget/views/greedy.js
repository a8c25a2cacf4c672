// Greedy beside a shortest plan. The two agree until greedy's first mistake.
import { html } from 'lit-html';
import { greedyMistake, playGreedy } from '../../lib/wasm.js';
import { targetOrder } from '../../words/plans.js';
import { perArmy } from '../context.js';
import { fromValues } from '../entry.js';
import { army } from '../parts/army.js';
import { button, stepper } from '../parts/controls.js';
import { atRest, momentOf, plannedMoment } from '../parts/moment.js';

/** Greedy has no formula: it is played out, at a cost of one look at each SCV for each attack. */
const MAX_LOOKS = 60_000;
const COUNTEREXAMPLE = [7, 7, 5];

const race = perArmy((hp) => {
  const limit = Math.ceil(MAX_LOOKS / hp.length);
  const { attacks, targets } = playGreedy(hp, limit);
  const first = greedyMistake(hp, limit);
  return {
    played: attacks,
    finished: targets.length === 0,
    mistake: first?.attack ?? 0,
    fork: first?.hp,
  };
});

/** @type {import('../context.js').View} */
export function greedy(context) {
  const { hp, attacks, t, edit } = context;
  const { played, finished, mistake, fork } = race(hp);
  const step = Math.min(context.step ?? (mistake || 1), played);
  const greedyMoment = step === 0 ? atRest(hp) : momentOf(playGreedy(hp, step - 1));
  const bestMoment =
    fork && step >= mistake ? plannedMoment(fork, step - mistake + 1) : greedyMoment;
  const wrong = mistake > 0 && step === mistake;

  let message = finished ? t.greedyRight : t.greedyUnfinished(played);
  if (fork) {
    const orders = [playGreedy(fork, 0), plannedMoment(fork, 1)].map(({ targets }) =>
      targetOrder(targets).replaceAll(' ', '\u00a0'),
    );
    message = t.greedyWrong(mistake, orders[0], orders[1]);
  }
  const offer = button(t.tryArmy(COUNTEREXAMPLE), () => edit(fromValues(COUNTEREXAMPLE)));

  return html`<div class="stage"><div class="sides">
      <div class="side ${wrong ? 'wrong' : ''}"><p class="lead">${t.greedy}
        <b class=${fork ? 'bad' : ''}>${fork ? '✗ ' : ''}${finished ? t.times(played) : '?'}</b></p>${army(context, greedyMoment)}</div>
      <div class="side ${wrong ? 'right' : ''}"><p class="lead">${t.optimum}
        <b class="good">✓ ${t.times(attacks)}</b></p>${army(context, bestMoment)}</div></div>
    <div class="caption"><p aria-live="polite">${message}</p>${fork ? '' : offer}</div></div>
    ${stepper(context, step, played)}`;
}
