// The plan as a table, for platforms that allow neither scripts nor iframes.
import { html } from 'lit-html';
import { solve } from '../lib/index.js';
import { stepsOf } from '../lib/steps.js';
import { damagePerScv, PLAN_WORDS, SHOWN_SCVS, span, targetOrder, tuple } from '../words/plans.js';
import { explain } from '../words/reasons.js';
import { STRINGS } from './strings.js';

/** More than the plan of any twenty SCVs has. */
const MAX_RUNS = 105;

/**
 * @param {number[]} hp
 * @param {import('../words/language.js').Language} language
 */
export function planSummary(hp, language) {
  const words = PLAN_WORDS[language];
  const { attacks, plan, proof } = solve(hp);
  const whole = hp.length <= SHOWN_SCVS;
  const steps = [];
  for (const step of stepsOf(hp, plan.slice(0, MAX_RUNS))) {
    const { targets } = step;
    const left = whole ? [...step.hp] : targets.map((scv) => step.hp[scv]);
    const damage = whole
      ? damagePerScv(hp.length, targets)
      : damagePerScv(targets.length, [0, 1, 2]);
    const cells = [span(step), targetOrder(targets), damage.join(', '), tuple(left)];
    steps.push({ ...step, after: targets.map((scv) => step.hp[scv]), cells });
  }
  const omitted = plan.length - steps.length;
  return {
    army: whole ? tuple(hp) : STRINGS[language].army(hp.length),
    answer: `${words.fewest}: ${attacks}`,
    head: [words.attack, words.order, words.damage, words.left],
    steps,
    notes: [
      ...(omitted > 0 ? [STRINGS[language].omitted(omitted)] : []),
      ...(proof ? [`${words.whyNot(proof.attacks)} ${explain(proof, language)}`] : []),
    ],
  };
}

/** @typedef {ReturnType<typeof planSummary>} Summary */

/**
 * @param {Summary} summary
 * @param {string} link
 * @param {string} label
 */
export function markdownTable({ army, answer, head, steps, notes }, link, label) {
  const rows = [head, head.map(() => '---'), ...steps.map(({ cells }) => cells)];
  const table = rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  return [`**${army} ${answer}**`, table, ...notes, `[${label}](<${link}>)`].join('\n\n');
}

/**
 * @param {Summary} summary
 * @param {string} link
 * @param {string} label
 */
export const richTable = ({ army, answer, head, steps, notes }, link, label) => html`
  <p><b>${army} ${answer}</b></p>
  <table border="1"><tr>${head.map((title) => html`<th>${title}</th>`)}</tr>
    ${steps.map(({ cells }) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</table>
  ${notes.map((note) => html`<p>${note}</p>`)}
  <p><a href=${link}>${label}</a></p>`;
