// A slice of the table. Cells never fall as HP rises, so each value is one band of stairs.
import { html, svg } from 'lit-html';
import { JUDGE_HP } from '../../lib/limits.js';
import { tableSlice } from '../../lib/taught.js';

/**
 * The outline of the cells that hold `value` or less.
 * @param {number[][]} cells
 * @param {number} value
 */
function stairs(cells, value) {
  const size = cells.length;
  const steps = cells.map((column) => `V${size - column.filter((cell) => cell <= value).length}h1`);
  return `M0 ${size}${steps.join('')}V${size}z`;
}

/**
 * @param {number[]} cell the one to mark
 * @param {number} largest the largest HP to include
 * @param {string} label
 */
export function heatMap([x, y, z], largest, label) {
  const size = Math.min(JUDGE_HP, Math.max(15, largest + 3)) + 1;
  const cells = tableSlice(z)
    .slice(0, size)
    .map((column) => column.slice(0, size));
  const diagonal = cells.map((column, i) => column[i]);
  const [low, high] = [diagonal[0], diagonal[size - 1]];
  const values = Array.from({ length: high - low + 1 }, (_, i) => high - i);
  const bands = values.map((value) => {
    const heat = Math.round((100 * (value - low)) / Math.max(high - low, 1));
    return svg`<path d=${stairs(cells, value)} .style=${`--heat:${heat}%`}/>`;
  });
  const numbers = values.map((value) => {
    const [from, to] = [diagonal.indexOf(value), diagonal.lastIndexOf(value) + 1];
    const middle = (from + to) / 2;
    return to - from < size / 20 ? '' : svg`<text x=${middle} y=${size - middle}>${value}</text>`;
  });
  return html`<svg class="heat" viewBox="0 0 ${size} ${size}" font-size=${size / 12} role="img" aria-label=${label}>${bands}${numbers}
    <path class="cross" d="M0 ${size - y - 0.5}H${x + 0.5}V${size}"/>
    <circle cx=${x + 0.5} cy=${size - y - 0.5} r=${size / 32}/></svg>`;
}
