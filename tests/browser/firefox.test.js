import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch } from '../support/browsers.js';
import { visit } from '../support/reader.js';
import { ON_DISK } from '../support/site.js';

const browser = await launch('firefox');
after(() => browser.close());

test('Firefox runs the page from disk, and draws every view', async (context) => {
  const { page, widget } = await visit(context, browser, `${ON_DISK}index.html?hp=&lang=en`, {
    width: 800,
    height: 900,
  });
  await widget.click('#scv0');
  await page.keyboard.type('55 60 53');
  assert.equal(await widget.answer(), '13');
  await page.waitForFunction(() => document.getElementById('glue-result').textContent === '13');
  for (const [view, text] of [
    ['play', /who takes the 9/],
    ['greedy', /13 attacks/],
    ['dp', /dp\[55\]\[60\]\[53\]/],
    ['bfs', /Path found/],
    ['why', /Why not 12 attacks/],
    ['plan', /Attack 1 of 13/],
  ]) {
    await widget.click(`#${view}`);
    assert.match(await widget.text('.panel'), text);
    assert.equal(await widget.evaluate((element) => element.offsetHeight), 430);
  }
});
