// In Chromium: the first answer in a page, and each view from a keystroke to the update.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { armyOf, seededRandom } from '../support/armies.js';
import { launch } from '../support/browsers.js';
import { ROOT } from '../support/command.js';
import { widgetIn } from '../support/reader.js';
import { ON_DISK, serve } from '../support/site.js';
import { faster, median, row, sideBySide } from './timing.js';

const FRAME_MS = 1000 / 60;
const LONG_TASK_MS = 50;

async function inNewPage(browser, url, work) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.goto(url);
  return work(page).finally(() => context.close());
}

async function firstAnswer(browser) {
  const site = await serve(ROOT);
  const measure = (path, name) => () =>
    inNewPage(browser, `${site}web/dist/LICENSES.txt`, async (page) => {
      const [elapsed, answer] = await page.evaluate(
        async (url, method) => {
          await import(new URL('../../tests/support/armies.js', location));
          const start = performance.now();
          const attacks = (await import(url))[method](55, 60, 53);
          return [performance.now() - start, attacks];
        },
        site + path,
        name,
      );
      assert.equal(answer, 13);
      return elapsed;
    });
  const t = await sideBySide({
    ours: measure('web/dist/index.js', 'minAttacks'),
    table: measure('tests/bench/baselines.js', 'byTable'),
  });
  faster('First answer in a fresh page : the table', t.ours, t.table, 2);
}

/** Retypes the first SCV's last digit. Each time is from the key going down to the end of layout. */
const keystrokes = (browser, view, hp, attacks, throttle) =>
  inNewPage(browser, `${ON_DISK}embed.html?view=${view}&hp=`, async (page) => {
    const widget = widgetIn(page);
    await widget.set({ hp: hp.join(' ') });
    await page.evaluate(() => {
      let start;
      window.times = [];
      addEventListener('keydown', () => (start = performance.now()), true);
      addEventListener(
        'input',
        () => document.body.offsetHeight && times.push(performance.now() - start),
      );
    });
    await setTimeout(1500); // The browser's own start-up work would count against the first keys.
    await widget.click('#scv0');
    await page.keyboard.press('End');
    await page.emulateCPUThrottling(throttle);
    for (let round = 0; round < 10; round++) {
      for (const key of ['Backspace', String(hp[0] % 10)])
        await page.keyboard.press(key, { delay: 30 });
    }
    assert.equal(await widget.evaluate((element) => element.attacks), attacks);
    return page.evaluate(() => times);
  });

export async function inBrowser(verified) {
  const browser = await launch();
  await firstAnswer(browser);
  const random = seededRandom(60);
  const cases = [
    [60, 60, 60],
    armyOf(3, () => 1e9 - random(1e8)),
    armyOf(100_000, () => 1e9 - random(9e8)),
  ];
  const answers = cases.map(verified);
  const shown = (ms, limit) => (ms <= limit ? ms.toFixed(1) : `**${ms.toFixed(1)}**`);
  console.log();
  row(
    'View (ms)',
    '`60 60 60`',
    'The same, worst at 4× throttling',
    '3 SCVs near 10⁹',
    '100,000 SCVs',
  );
  row(...Array(5).fill('---'));
  for (const view of ['plan', 'play', 'greedy', 'dp', 'bfs', 'why']) {
    const cells = [];
    for (const [i, hp] of cases.entries()) {
      cells.push(shown(median(await keystrokes(browser, view, hp, answers[i], 1)), FRAME_MS));
    }
    const worst = Math.max(...(await keystrokes(browser, view, cases[0], answers[0], 4)));
    row(view, ...cells.toSpliced(1, 0, shown(worst, LONG_TASK_MS)));
  }
  await browser.close();
}
