// Each view, by real clicks and keys.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch } from '../support/browsers.js';
import { greedyAttacks } from '../support/oracles.js';
import { paste, visit } from '../support/reader.js';
import { ON_DISK } from '../support/site.js';

const browser = await launch();
after(() => browser.close());
const open = (context, query) => visit(context, browser, `${ON_DISK}embed.html?lang=en&${query}`);

test('plan: the subtraction, both labels, and every way to step', async (context) => {
  const { page, widget } = await open(context, '');
  assert.deepEqual(await widget.texts('.sum'), ['12 − 9 = 3', '10 − 1 = 9', '4 − 3 = 1']);
  assert.deepEqual(await widget.texts('dt, dd'), [
    'Target order',
    'SCV 1 → SCV 3 → SCV 2',
    'Damage per SCV',
    '9, 1, 3',
  ]);
  await widget.click('.next');
  assert.equal(await widget.hpShown(), '0 0 0');
  await page.keyboard.press('ArrowLeft');
  assert.equal(await widget.hpShown(), '3 9 1');
  await widget.click('.previous');
  assert.equal(await widget.hpShown(), '12 10 4');
  await (await widget.find('[type=range]')).focus();
  await page.keyboard.press('End');
  assert.equal(await widget.text('.count'), '2 / 2');

  await widget.click('.square.play');
  assert.equal(await widget.text('.count'), '0 / 2');
  await widget.find('.pause');
  await widget.find('.square.play');
  assert.equal(await widget.text('.count'), '2 / 2');
});

test('play: a wasted attack is named, undone, and bettered with hints', async (context) => {
  const { page, widget } = await open(context, 'view=play');
  for (const scv of [1, 2, 3]) await widget.click(`.target:nth-of-type(${scv})`);
  assert.equal(await widget.hpShown(), '3 7 3');
  assert.match(await widget.text('.caption'), /Attack 1 cost an extra attack/);
  await widget.press('Undo');
  assert.equal(await widget.hpShown(), '12 10 4');
  await page.keyboard.type('11h');
  assert.match(await widget.text('.caption'), /who takes the 3\? Try SCV 1 → 3 → 2/);
  await widget.click('.hinted');
  await page.keyboard.type('2213');
  assert.match(await widget.text('.caption'), /All destroyed in 2 attacks ✓ That is the fewest/);
  await widget.press('Restart');
  assert.equal(await widget.hpShown(), '12 10 4');
});

test('play: an attack ends when every living SCV is hit', async (context) => {
  const { widget } = await open(context, 'view=play&hp=1+4+4&moves=2+3+1+1');
  assert.equal(await widget.hpShown(), '0 0 1');
  await widget.click('.target:nth-of-type(3)');
  assert.match(await widget.text('.caption'), /All destroyed in 2 attacks/);
});

test('greedy: opens at the mistake, or offers an army that has one', async (context) => {
  const { widget } = await open(context, 'view=greedy');
  assert.deepEqual(await widget.texts('.side .lead'), ['Greedy ✗ 3 attacks', 'Best ✓ 2 attacks']);
  assert.deepEqual(
    [await widget.hpShown('.wrong'), await widget.hpShown('.right')],
    ['3 7 3', '3 9 1'],
  );
  await widget.click('.next');
  assert.equal(await widget.hpShown(), '0 0 2 0 0 0');
  await widget.set({ hp: '60 40' });
  await widget.press('Try 7 7 5');
  assert.match(await widget.text('.caption'), /goes wrong at attack 1/);

  const hp = [50, 3, 41, 8, 17, 60, 22, 5];
  await widget.set({ hp: hp.join(' ') });
  assert.match(await widget.text('.side .lead'), RegExp(`${greedyAttacks(hp)} attacks`));
});

test('dp: six successors, clamping, and the way down to the base', async (context) => {
  const { widget } = await open(context, 'view=dp');
  assert.match(
    await widget.text('.formula'),
    /^dp\[12\]\[10\]\[4\] = 1 \+ min\(2, 1, 1, 2, 2, 2.* = 2$/,
  );
  assert.equal((await widget.texts('.successor u')).length, 2);
  await widget.click('.successor');
  assert.match(await widget.text('.formula'), /^dp\[3\]\[7\]\[3\]/);
  assert.match(await widget.text('figcaption'), /SCV 3 = 3/);
  await widget.click('.least');
  await widget.click('.next');
  assert.equal(await widget.text('.formula'), 'dp[0][0][0] = 0');
  assert.match(await widget.text('.successors'), /in 3 steps; the fewest is 2/);
  assert.deepEqual(await widget.texts('.heat text'), ['3', '2', '1', '0']);
});

test('bfs: counts for each layer, and the path', async (context) => {
  const { widget } = await open(context, 'view=bfs');
  assert.equal(await widget.text('.legend'), 'New 15 Already visited 21');
  assert.equal(await widget.text('.way'), 'Path found (12,10,4) → (3,9,1) → (0,0,0)');
  await widget.click('.previous');
  assert.equal(await widget.text('.legend'), 'New 6 Already visited 0');
});

test('dp and bfs say where their limits are', async (context) => {
  const { widget } = await open(context, 'view=dp&hp=61');
  assert.match(await widget.text('.panel'), /up to 3 SCVs of up to 60 HP/);
  await widget.set({ hp: '1 1 1 1', view: 'bfs' });
  await widget.press('Try');
  assert.equal(await widget.answer(), '13');
});

test('why: the simplest reason, then the prices', async (context) => {
  const { widget } = await open(context, 'view=why&hp=25+19');
  assert.match(
    await widget.text('.stage'),
    /Why not 4 attacks\?.*need 5 nines.*3 \+ 2 = 5.*4 × 1 = 4/,
  );
  await widget.press('Check it');
  assert.deepEqual(await widget.texts('td:last-child'), ['3', '2']);
  assert.equal(await widget.text('.balance'), 'Total cost 5 > budget 4 × (1 + 0 + 0) = 4');
});

test('the tabs work from the keyboard', async (context) => {
  const { page, widget } = await open(context, '');
  await widget.click('#plan');
  for (const [key, tab] of [
    ['ArrowLeft', 'Why'],
    ['Home', 'Plan'],
    ['ArrowRight', 'Play'],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await widget.text('[aria-selected=true]:focus'), tab);
  }
});

test('every view takes a pasted army at the limits', async (context) => {
  const { page, widget } = await open(context, '');
  await widget.click('#scv0');
  await paste(page, `100000\n${'1000000000 '.repeat(100_000)}`);
  assert.equal(await widget.answer(), '7,692,307,692,308');
  assert.equal(await widget.text('.more'), 'and 99,980 more');
  for (const [view, text] of [
    ['play', /100,000 of 100,000 SCVs/],
    ['greedy', /Too long to play out/],
    ['why', /100,000,000,000,000 HP in all/],
    ['plan', /Attack 1 of 7,692,307,692,308/],
  ]) {
    await widget.click(`#${view}`);
    assert.match(await widget.text('.panel'), text);
  }
  await widget.set({ step: '7692307692308' });
  assert.match(await widget.text('.note'), /^0 of 100,000 SCVs are alive/);
});
