// Fit, touch sizes and accessibility.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import axe from 'axe-core';
import { launch } from '../support/browsers.js';
import { visit } from '../support/reader.js';
import { ON_DISK } from '../support/site.js';

const browser = await launch();
after(() => browser.close());

const VIEWS = ['plan', 'play', 'greedy', 'dp', 'bfs', 'why'];
// One army for each kind of reason, the longest plan, the largest numbers, and two kinds of nothing.
const ARMIES = [
  '12 10 4',
  '60 60 60',
  '60 40',
  '2 2 2',
  '25 19',
  '14 8 4',
  '10 10 6',
  '1',
  '1000000000 999999999 888888888',
  '0',
  'x',
];

/** Runs in the page: what sticks out or is too small to touch, at each step of a view. */
function misfits(widget) {
  const root = widget.shadowRoot;
  const found = [];
  for (const step of [0, 1, 2, 7, 14]) {
    widget.setAttribute('step', step);
    widget.setAttribute('moves', '3 2 1 '.repeat(step));
    if (widget.offsetHeight !== 430) found.push(`height ${widget.offsetHeight}`);
    for (const box of root.querySelectorAll(
      '.frame, .panel, .stage, .answer, .controls, .side, .successor',
    )) {
      const over = Math.max(box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight);
      if (over > 1) found.push(`${box.className} overflows by ${over} at step ${step}`);
    }
    for (const control of root.querySelectorAll('button, input, select')) {
      if (Math.min(control.offsetWidth, control.offsetHeight) < 44)
        found.push(`small ${control.className}`);
    }
  }
  return found;
}

for (const width of [320, 660]) {
  test(`every view fits ${width} × 430 for three SCVs, in both languages`, async (context) => {
    const { widget } = await visit(context, browser, `${ON_DISK}embed.html`, { width });
    const found = [];
    for (const hp of ARMIES) {
      for (const [view, lang] of VIEWS.flatMap((name) => [
        [name, 'ko'],
        [name, 'en'],
      ])) {
        await widget.set({ hp, view, lang });
        for (const misfit of await widget.evaluate(misfits))
          found.push(`${hp} ${view} ${lang}: ${misfit}`);
      }
    }
    assert.deepEqual(found, []);
  });
}

async function violations(page) {
  await page.evaluate(axe.source);
  const result = await page.evaluate(() => window.axe.run());
  return result.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id}: ${target}`),
  );
}

for (const [theme, lang, width] of [
  ['light', 'en', 320],
  ['dark', 'ko', 320],
  ['light', 'ko', 800],
  ['dark', 'en', 800],
]) {
  const query = `?theme=${theme}&lang=${lang}`;

  test(`axe finds nothing in any view: ${theme}, ${lang}, ${width} px`, async (context) => {
    const { page, widget } = await visit(context, browser, `${ON_DISK}embed.html${query}`, {
      width,
    });
    for (const state of [
      ...VIEWS.map((view) => ({ view, moves: view === 'play' ? '1 2 3 1' : null })),
      { step: '1' },
      ...['plan', 'play', 'greedy'].map((view) => ({ view, hp: '9 1 30 4 12' })),
      { spoiler: '' },
      { hp: '1 x' },
    ]) {
      await widget.set(state);
      assert.deepEqual(await violations(page), [], JSON.stringify(state));
    }
  });

  test(`axe finds nothing on the page: ${theme}, ${lang}, ${width} px`, async (context) => {
    const { page } = await visit(context, browser, `${ON_DISK}index.html${query}`, { width });
    await page.type('#address', 'example.org');
    await page.click('[value=naver]');
    assert.deepEqual(await violations(page), []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}

test('nothing moves for a reader who asks for reduced motion', async (context) => {
  const { page, widget } = await visit(context, browser, `${ON_DISK}embed.html`);
  const moving = (step) =>
    widget.evaluate((element, to) => {
      for (const animation of element.shadowRoot.getAnimations()) animation.finish();
      element.setAttribute('step', to);
      return element.shadowRoot.getAnimations().length > 0;
    }, step);
  assert.equal(await moving(2), true);
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  assert.equal(await moving(0), false);
});
