// The plan as a PNG: a row for each run, with a bar for each SCV that it hits.
import { span, subtraction } from '../words/plans.js';

const WIDTH = 720;
const MARGIN = 24;
const HEADER = 92;
const ROW = 62;
const LINE = 22;
const SCALE = 2;
const COLOURS = {
  ink: '#1f1b2e',
  soft: '#5d5972',
  wash: '#f4f3f8',
  line: '#d9d7e3',
  life: '#6d7f9b',
};
const HIT_COLOURS = ['#c2330f', '#1660c9', '#8a5a00'];

/** @param {CanvasRenderingContext2D} context */
function penOn(context) {
  /** @param {string} style */
  const font = (style) => {
    context.font = `${style} system-ui, "Apple SD Gothic Neo", "Malgun Gothic", sans-serif`;
  };
  return {
    /** @type {(colour: string, x: number, y: number, width: number, height: number) => void} */
    box(colour, x, y, width, height) {
      context.fillStyle = colour;
      context.fillRect(x, y, width, height);
    },
    /** @type {(colour: string, style: string, text: string, x: number, y: number, room: number) => void} */
    write(colour, style, text, x, y, room) {
      font(style);
      context.fillStyle = colour;
      context.fillText(text, x, y, room);
    },
    /** @param {string} text */
    wrap(text) {
      font('15px');
      const lines = [''];
      for (const word of text.split(' ')) {
        if (context.measureText(lines.at(-1) + word).width > WIDTH - 2 * MARGIN) lines.push('');
        lines[lines.length - 1] += `${word} `;
      }
      return lines;
    },
  };
}

/**
 * @param {ReturnType<typeof penOn>} pen
 * @param {number[]} hp
 * @param {import('./plan-table.js').Summary['steps'][number]} step
 * @param {number} y
 */
function drawRun({ box, write }, hp, step, y) {
  const { targets, times, before, after } = step;
  const width = 176;
  const full = Math.max(...(hp.length <= 3 ? hp : targets.map((scv) => hp[scv])));
  box(COLOURS.wash, MARGIN, y, WIDTH - 2 * MARGIN, ROW - 6);
  write(COLOURS.ink, 'bold 17px', span(step), MARGIN + 12, y + 34, 62);
  targets.forEach((scv, hit) => {
    // Up to three SCVs keep their columns; more are drawn in hit order.
    const x = MARGIN + 86 + (width + 20) * (hp.length <= 3 ? scv : hit);
    const sum = `${subtraction(before[hit], hit, times)} ${after[hit]}`;
    write(COLOURS.soft, '12px', `SCV ${scv + 1}`, x, y + 15, width);
    write(HIT_COLOURS[hit], 'bold 15px', sum, x, y + 34, width);
    box(COLOURS.line, x, y + 41, (width * hp[scv]) / full, 8);
    box(HIT_COLOURS[hit], x, y + 41, (width * before[hit]) / full, 8);
    box(COLOURS.life, x, y + 41, (width * after[hit]) / full, 8);
  });
}

/**
 * @param {number[]} hp
 * @param {import('./plan-table.js').Summary} summary
 * @returns {string} a data URL
 */
export function planPicture(hp, { army, answer, steps, notes }) {
  const canvas = document.createElement('canvas');
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const pen = penOn(context);
  const lines = notes.flatMap(pen.wrap);
  const bottom = HEADER + ROW * steps.length;
  const height = bottom + LINE * lines.length + MARGIN;
  // Phones refuse canvases of more than 16 million pixels.
  const scale = steps.length > 60 ? 1 : SCALE;
  canvas.width = WIDTH * scale;
  canvas.height = height * scale;
  context.scale(scale, scale);

  pen.box('#fff', 0, 0, WIDTH, height);
  pen.write(COLOURS.soft, '16px', army, MARGIN, 38, WIDTH - 2 * MARGIN);
  pen.write(COLOURS.ink, 'bold 26px', answer, MARGIN, 72, WIDTH - 2 * MARGIN);
  for (const [row, step] of steps.entries()) drawRun(pen, hp, step, HEADER + ROW * row);
  for (const [i, line] of lines.entries()) {
    pen.write(COLOURS.ink, '15px', line, MARGIN, bottom + LINE * (i + 1), WIDTH);
  }
  return canvas.toDataURL('image/png');
}
