// The widget in other people's pages.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { launch } from '../support/browsers.js';
import { visit, widgetIn } from '../support/reader.js';
import { blog, serve } from '../support/site.js';

const [browser, site, publish] = await Promise.all([launch(), serve(), blog()]);
after(() => browser.close());

const SCRIPT = `<script src="${site}dist/embed.js"></script>`;
const TAG = '<mutalisk-solver><a href="#">Fallback</a></mutalisk-solver>';
const post = (context, body, headers) =>
  visit(context, browser, publish(body, headers), { width: 400 });

test('the embed is at most 30 KB gzipped, ASCII, and free of rem', () => {
  const script = readFileSync(new URL('../../web/dist/embed.js', import.meta.url));
  assert.ok(gzipSync(script).length <= 30_000, `${gzipSync(script).length} bytes`);
  assert.ok(script.every((byte) => byte < 128));
  assert.doesNotMatch(script.toString(), /\drem\b/);
});

test('it makes no further request, and takes no focus', async (context) => {
  const { page, widget, requests } = await post(context, TAG + SCRIPT);
  assert.equal(await widget.answer(), '2');
  assert.deepEqual(requests.slice(1), [`${site}dist/embed.js`]);
  assert.equal(await page.evaluate(() => document.activeElement.localName), 'body');
});

test('loaded twice, with many instances, moved and removed', async (context) => {
  const tags = Array.from(
    { length: 60 },
    (_, i) => `<mutalisk-solver hp="${9 * (i + 1)}"></mutalisk-solver>`,
  );
  const { page, widget } = await post(context, SCRIPT + tags.join('') + SCRIPT);
  const answers = await page.$$eval('mutalisk-solver', (all) =>
    all.map((one) => one.shadowRoot.querySelector('.answer b').textContent),
  );
  assert.deepEqual(
    answers,
    tags.map((_, i) => String(i + 1)),
  );

  await page.evaluate(() => document.body.prepend(document.querySelector('[hp="540"]')));
  await widget.click('.square.play');
  const stepsWhileRemoved = await widget.evaluate(async (element) => {
    element.remove();
    const before = element.getAttribute('step');
    await new Promise((resolve) => setTimeout(resolve, 1500));
    document.body.prepend(element);
    return element.getAttribute('step') - before;
  });
  assert.equal(stepsWhileRemoved, 0);
  await widget.set({ step: '1' });
  await widget.click('.next');
  assert.equal(await widget.hpShown(), '522');
});

test('hostile CSS changes no pixel', async (context) => {
  const hostile = `<style>html { font-size: 62.5% } * { color: lime !important; font: italic 40px/3 serif !important;
    letter-spacing: 5px; text-transform: uppercase; direction: rtl; text-align: center; --ink: red; --hit: red }
    button, input, div, p { display: none !important }</style>`;
  const shot = async (style) =>
    (await (await post(context, style + TAG + SCRIPT)).widget.find('.frame')).screenshot();
  assert.deepEqual(await shot(hostile), await shot(''));
});

test('keys that it handles do not reach the host', async (context) => {
  const listener = `<script>seen = []; for (const type of ['keydown', 'keyup']) addEventListener(type, (e) => seen.push(e.key))</script>`;
  const { page, widget } = await post(context, TAG + SCRIPT + listener);
  await widget.click('#scv0');
  await page.keyboard.type('5s');
  await widget.click('#play');
  for (const key of ['ArrowLeft', 'Escape']) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => seen), ['Escape', 'Escape']);
});

test('it works in a sandboxed iframe', async (context) => {
  const { page } = await post(
    context,
    `<iframe sandbox="allow-scripts" width="340" height="430" src="${site}embed.html?hp=60+40"></iframe>`,
  );
  const widget = widgetIn(await (await page.$('iframe')).contentFrame());
  await widget.click('.plus');
  assert.deepEqual(await widget.fields(), ['60', '40', '10']);
});

test('a strict policy that allows wasm leaves it whole', async (context) => {
  const policy = `default-src 'none'; script-src ${site} 'wasm-unsafe-eval'`;
  const { widget } = await post(context, TAG + SCRIPT, { 'content-security-policy': policy });
  assert.equal(await widget.evaluate((element) => element.offsetHeight), 430);
  assert.equal(await (await widget.find('.left')).evaluate((bar) => bar.style.width), '25%');
});

const fallbackShows = async (page) => (await (await page.$('a')).boundingBox()) !== null;

test('if wasm is blocked it says why, beside the fallback', async (context) => {
  const { page, widget } = await post(context, TAG + SCRIPT, {
    'content-security-policy': `script-src ${site}`,
  });
  assert.match(await widget.text('[role=alert]'), /blocks WebAssembly/);
  assert.ok(await fallbackShows(page));
});

test('the content of the tag shows without scripts, and only then', async (context) => {
  assert.equal(await fallbackShows((await post(context, TAG + SCRIPT)).page), false);
  const { page } = await post(context, TAG + SCRIPT, {
    'content-security-policy': "script-src 'none'",
  });
  assert.ok(await fallbackShows(page));
});

test('the module form, the API and the glue load in a browser as they are', async (context) => {
  const { page, widget } = await visit(context, browser, `${site}dist/LICENSES.txt`);
  const answers = await page.evaluate(async () => {
    await import('./element.js');
    document.body.append(document.createElement('mutalisk-solver'));
    const glue = await (await import('../wasm/mutalisk.js')).default();
    return [glue._minAttacks(12, 10, 4), (await import('./index.js')).minAttacks([60, 40])];
  });
  assert.deepEqual([...answers, await widget.answer()], [2, 9, '2']);
});
