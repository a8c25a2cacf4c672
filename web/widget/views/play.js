// The reader picks the targets. `moves` holds every pick so far, as SCV numbers.
import { html, nothing } from 'lit-html';
import { DAMAGE } from '../../lib/limits.js';
import { minAttacks } from '../../lib/solve.js';
import { targetOrder } from '../../words/plans.js';
import { bounces, card, census, countAlive, shownScvs } from '../parts/army.js';
import { button } from '../parts/controls.js';
import { atRest, momentOf, plannedMoment } from '../parts/moment.js';
import { TRACE_ROWS, traceList, traceOf } from '../parts/trace.js';

/**
 * Plays the picks, up to the first that is not allowed.
 * @param {import('../context.js').Context} context
 */
function replay({ hp, attacks, moves }) {
  let last = atRest(hp);
  let alive = countAlive(hp);
  let needed = attacks;
  /** @type {number[]} */
  let picks = [];
  const made = [];
  let played = 0;
  for (const number of moves) {
    if (!(last.after[number - 1] > 0) || picks.includes(number - 1)) break;
    played++;
    if (picks.push(number - 1) < Math.min(alive, DAMAGE.length)) continue;
    last = momentOf({ hp: last.after, targets: picks });
    const { after } = last;
    const still = minAttacks(after);
    made.push({ step: made.length + 1, text: traceOf(last), wasted: still === needed });
    alive -= picks.filter((scv) => after[scv] === 0).length;
    needed = still;
    picks = [];
  }
  return { last, picks, made, done: alive === 0, played: moves.slice(0, played) };
}

/**
 * @param {import('../context.js').Context} context
 * @param {ReturnType<typeof replay>} game
 */
function verdict({ t }, { made, done }) {
  const wasted = made.filter((attack) => attack.wasted).map(({ step }) => step);
  if (wasted.length > 0)
    return html`<p class="bad">${t.wasted(wasted.slice(0, 4), wasted.length)}</p>`;
  if (done) return html`<p class="good">${t.perfect}</p>`;
  return html`<p class=${made.length ? 'good' : ''}>${made.length ? t.onTrack : t.howToPlay}</p>`;
}

/** @type {import('../context.js').View} */
export function play(context) {
  const { hp, t, set, hinted, hint } = context;
  const game = replay(context);
  const { last, picks, made, done, played } = game;
  const now = last.after;
  const moment = picks.length > 0 ? momentOf({ hp: now, targets: picks }) : last;
  const best = hinted ? plannedMoment(now, 1).targets : [];
  const offTrack = picks.some((scv, hit) => scv !== best[hit]);
  const shown = shownScvs(now, [...moment.targets, ...best]);

  /** @param {number[]} moves */
  const go = (moves) => set({ moves: moves.join(' ') || null });
  const undo = () => go(played.slice(0, picks.length > 0 ? -1 : -last.targets.length));
  const targets = shown.map((scv) => {
    const open = now[scv] > 0 && !picks.includes(scv);
    return html`<button class="target ${best[picks.length] === scv && !offTrack ? 'hinted' : ''}" aria-disabled=${!open}
      aria-keyshortcuts=${scv < 9 ? scv + 1 : nothing}
      @click=${open ? () => go([...played, scv + 1]) : nothing}>${card(hp, shown, moment, scv)}</button>`;
  });
  const rows = made.slice(-TRACE_ROWS).map(({ step, text, wasted }) => ({
    step,
    text: wasted ? `${text} ✗` : text,
    state: wasted ? 'bad' : '',
  }));

  return html`<div class="stage"><div class="figure">${bounces(hp.length, moment.targets)}
      <div class="army">${targets}</div>${census(context, now)}</div>
    <div class="text"><div class="caption" aria-live="polite" aria-atomic="true">
      <p class="lead">${done ? t.finished(made.length) : t.pick(made.length + 1, DAMAGE[picks.length])}</p>
      ${hinted ? html`<p>${t.hinted(targetOrder(best), offTrack)}</p>` : verdict(context, game)}</div>
      ${traceList(rows)}</div></div>
    <div class="controls">${button(t.undo, played.length > 0 && undo, 'U Backspace')}
      ${button(t.hint, !done && hint, 'H')}${button(t.restart, played.length > 0 && (() => go([])), 'R')}</div>`;
}
