// Typing, pasting and the element's attributes.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch } from '../support/browsers.js';
import { paste, visit } from '../support/reader.js';
import { ON_DISK } from '../support/site.js';

const browser = await launch();
after(() => browser.close());
const open = (context, query = '') =>
  visit(context, browser, `${ON_DISK}embed.html?lang=en&${query}`);

test('the answer follows the typing, and each change is an event', async (context) => {
  const { page, widget } = await open(context, 'hp=1');
  await page.evaluate(() => {
    window.seen = [];
    document.addEventListener('change', ({ detail }) => seen.push([detail.hp, detail.attacks]));
  });
  await widget.click('#scv0');
  await page.keyboard.type('12 10, 4');
  assert.deepEqual(await widget.fields(), ['12', '10', '4']);
  assert.equal(await widget.answer(), '2');
  assert.equal(await widget.evaluate((element) => element.attacks), 2);
  assert.deepEqual(await page.evaluate(() => seen.at(-1)), [[12, 10, 4], 2]);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Backspace');
  assert.deepEqual(await widget.fields(), ['12', '10']);
});

test('SCVs are added and removed, and samples chosen', async (context) => {
  const { widget } = await open(context);
  await widget.click('.plus');
  assert.deepEqual(await widget.fields(), ['12', '10', '4', '10']);
  for (let clicks = 0; clicks < 5; clicks++) await widget.click('.minus');
  assert.deepEqual(await widget.fields(), ['12']);
  await (await widget.find('select')).select('8');
  assert.equal(await widget.answer(), '93');
});

test('bad input stays, is named in the reader’s language, and leaves no answer', async (context) => {
  const { page, widget } = await open(context);
  await widget.click('#scv1');
  await page.keyboard.type('2.5');
  assert.deepEqual(await widget.fields(), ['12', '2.5', '4']);
  assert.equal(await widget.text('[role=alert]'), '"2.5" (SCV 2) is not a whole number.');
  assert.deepEqual(
    [await widget.answer(), await widget.evaluate((element) => element.attacks)],
    ['–', null],
  );
  await widget.set({ lang: 'ko' });
  assert.match(await widget.text('[role=alert]'), /정수여야 합니다/);
  await widget.click('#scv0');
  await page.keyboard.type('1,000');
  assert.match(await widget.text('[role=alert]'), /"1,000"/);
});

test('pasted judge input and lists fill the fields', async (context) => {
  const { page, widget } = await open(context);
  for (const [text, fields] of [
    ['3\r\n54 18 6\r\n', '54 18 6'],
    ['{2, 10, 4}', '2 10 4'],
    ['1\n60', '60'],
    ['５５　６０　５３', '55 60 53'],
    ['7', '7 60 53'],
  ]) {
    await widget.click('[role=tab]');
    await widget.click('#scv0');
    await paste(page, text);
    assert.equal((await widget.fields()).join(' '), fields);
  }
});

test('a paste that may start with a count asks', async (context) => {
  const { page, widget } = await open(context);
  await widget.click('#scv0');
  await paste(page, '3 54 18 6');
  assert.equal(await widget.answer(), '–');
  await widget.press('Count');
  assert.deepEqual(await widget.fields(), ['54', '18', '6']);
});

test('a pasted number with commas stays in its field, until a space splits it', async (context) => {
  const { page, widget } = await open(context);
  await widget.click('#scv1');
  await paste(page, '1,500');
  assert.deepEqual(await widget.fields(), ['12', '1,500', '4']);
  assert.match(await widget.text('[role=alert]'), /one number or several/);
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space'])
    await page.keyboard.press(key);
  assert.deepEqual(await widget.fields(), ['12', '1', '500', '4']);
});

test('a twenty-first SCV can be typed, and is not lost', async (context) => {
  const { page, widget } = await open(context, 'hp=1');
  await widget.click('#scv0');
  await page.keyboard.type(`${'60 '.repeat(20)}13`);
  assert.equal(
    await widget.evaluate((element) => element.getAttribute('hp')),
    `${'60 '.repeat(20)}13`,
  );
});

test('with no language given, the browser’s is used', async (context) => {
  const { page, widget } = await open(context);
  await page.evaluateOnNewDocument(() =>
    Object.defineProperty(navigator, 'language', { value: 'ko-KR' }),
  );
  await page.goto(`${ON_DISK}embed.html`);
  assert.equal(await widget.text('.answer'), '최소 공격 횟수 2');
});

test('a bad paste is kept whole, and can be mended', async (context) => {
  const { page, widget } = await open(context);
  await widget.click('#scv0');
  await paste(page, '2\n60 x');
  assert.match(await widget.text('[role=alert]'), /"x" \(SCV 2\)/);
  await page.keyboard.press('Backspace');
  await page.keyboard.type('40');
  assert.equal(await widget.answer(), '9');
  await widget.click('.done');
  assert.deepEqual(await widget.fields(), ['60', '40']);
});

test('every attribute is live', async (context) => {
  const { page, widget } = await open(context);
  await widget.set({ hp: '55 60 53', step: '5', lang: 'ko', theme: 'dark' });
  assert.equal(await widget.text('.dark .lead'), '13번 중 5번째 공격');
  await widget.set({ view: 'bfs', theme: 'auto', lang: null });
  await page.evaluate(() => document.documentElement.setAttribute('lang', 'ko-KR'));
  assert.match(await widget.text('.light .lead'), /^깊이 5/);
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  await page.waitForFunction(() =>
    document.querySelector('mutalisk-solver').shadowRoot.querySelector('.dark'),
  );
  await widget.set({ view: 'constructor', step: '-3', hp: null, lang: 'en' });
  assert.equal(await widget.text('.lead'), 'Attack 1 of 2');
});

test('a spoiler hides the answer in every view until asked', async (context) => {
  const { widget } = await open(context, 'spoiler&hp=55+60+52');
  for (const view of ['why', 'bfs', 'dp', 'greedy', 'play', 'plan']) {
    await widget.click(`#${view}`);
    assert.doesNotMatch((await widget.texts('.answer, .panel')).join(), /1[23]/);
  }
  await widget.click('.reveal');
  assert.equal(await widget.answer(), '13');
});

test('text from a URL stays text', async (context) => {
  const markup = '<img/src=x>';
  const { widget } = await open(
    context,
    new URLSearchParams({ hp: markup, view: markup, onclick: 'x' }),
  );
  assert.deepEqual(await widget.texts('textarea, img'), [markup]);
  assert.deepEqual(await widget.evaluate((element) => element.getAttributeNames()), [
    'hp',
    'view',
    'lang',
  ]);
});
