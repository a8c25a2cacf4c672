// Why one attack fewer fails: the simplest reason (step 0), then the prices to check it by (step 1).
import { html } from 'lit-html';
import { DAMAGE } from '../../lib/limits.js';
import { argue } from '../../lib/proof.js';
import { cheapestKill } from '../../lib/wasm.js';
import { grouped } from '../../words/language.js';
import { PLAN_WORDS, SHOWN_SCVS } from '../../words/plans.js';
import { explain } from '../../words/reasons.js';
import { perArmy } from '../context.js';

/**
 * @typedef {import('../context.js').Context} Context
 * @typedef {import('../../lib/proof.js').Argument} Argument
 */

const argumentOf = perArmy((hp) => /** @type {Argument} */ (argue(hp)));

/**
 * Each SCV's share of what the reason needs, while the sum is short enough to read.
 * @param {Int32Array} hp
 * @param {Argument} argument
 */
function shares(hp, argument) {
  const { kind, scvs, needed } = argument.reason;
  if (scvs.length > 0) return scvs.map((scv) => hp[scv]);
  if (hp.length > 6 || needed > 9999) return [needed];
  if (kind === 'total-damage') return [...hp];
  const unit = kind === 'parity' ? 2 : 1;
  return [...hp].map((value) => unit * (cheapestKill(value, argument)?.cost ?? 0));
}

/**
 * @param {Context} context
 * @param {Argument} argument
 */
function reason({ hp, t, language }, argument) {
  const { needed, available } = argument.reason;
  const parts = shares(hp, argument).filter((share) => share > 0);
  const sum = parts.length > 1 && needed <= 9999 ? `${parts.join(' + ')} = ` : '';
  const each =
    argument.attacks > 0 && needed <= 9999
      ? `${argument.attacks} × ${available / argument.attacks} = `
      : '';
  return html`<p>${explain(argument, language)}</p><div class="scales">
    <p>${t.needed} <span>${sum}<b>${grouped(needed)}</b></span></p>
    <div class="needed">${parts.map((share) => html`<i .style=${`flex:${share}`}></i>`)}</div>
    <p>${t.available} <span>${each}<b>${grouped(available)}</b></span></p>
    <div class="available"><i .style=${`width:${Math.min(99, (100 * available) / needed)}%`}></i></div></div>`;
}

/**
 * @param {Context} context
 * @param {Argument} argument
 */
function priceTable({ hp, t }, argument) {
  const { attacks, prices, needed, available } = argument;
  const rows = [...hp.subarray(0, SHOWN_SCVS)].map((value, scv) => {
    const kill = cheapestKill(value, argument);
    const hits = kill?.hits.flatMap((times, hit) => (times ? [`${DAMAGE[hit]}×${times}`] : []));
    return html`<tr><td>${scv + 1}</td><td>${value}</td><td>${hits?.join(' + ') ?? t.impossible}</td><td>${kill?.cost ?? '∞'}</td></tr>`;
  });
  const more = hp.length - rows.length;
  return html`<p>${t.priced(prices, attacks)}</p><div><table>
    <tr>${t.columns.map((title) => html`<th>${title}</th>`)}</tr>${rows}
    ${more > 0 ? html`<tr><td colspan="4">${t.more(more)}</td></tr>` : ''}</table>
    <p class="balance">${t.balance(needed === null ? '∞' : grouped(needed), `${grouped(attacks)} × (${prices.join(' + ')}) = ${grouped(available)}`)}</p></div>`;
}

/** @type {import('../context.js').View} */
export function why(context) {
  const { hp, t, language, set } = context;
  const argument = argumentOf(hp);
  const page = Math.min(context.step ?? 0, 1);
  const pages = t.proofPages.map(
    (label, step) =>
      html`<button class="button" aria-pressed=${step === page} @click=${() => set({ step })}>${label}</button>`,
  );
  return html`<div class="stage page${page}"><p class="lead">${PLAN_WORDS[language].whyNot(argument.attacks)}</p>
    ${page === 0 ? reason(context, argument) : priceTable(context, argument)}</div>
    <div class="controls">${pages}</div>`;
}
