import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { isInputError } from '../../web/lib/errors.js';
import { pageAddress, snippetsFor } from '../../web/page/snippets.js';
import { linkTo, settingsIn } from '../../web/page/url.js';
import { fromText } from '../../web/widget/entry.js';

fc.configureGlobal({ seed: 658, numRuns: 500 });

const PAGE = 'https://example.org/m/';
const anyText = fc.oneof(
  fc.string({ unit: 'grapheme' }),
  fc.string({ unit: fc.constantFrom(...'<>"\'&{}#%+= 1\n') }),
);
const anySettings = fc.dictionary(
  fc.constantFrom('hp', 'view', 'step', 'moves', 'lang', 'theme', 'spoiler'),
  anyText,
  { noNullPrototype: true },
);
const reopened = (settings) => settingsIn(new URL(linkTo(PAGE, settings)));

test('any settings survive a link', () => {
  fc.assert(fc.property(anySettings, (settings) => assert.deepEqual(reopened(settings), settings)));
});

test('any army survives a link, in the query or in the fragment', () => {
  const armies = fc.array(fc.integer({ min: 0, max: 1e9 }), {
    minLength: 1,
    maxLength: 400,
    size: 'max',
  });
  fc.assert(
    fc.property(armies, (hp) => {
      const entry = fromText(reopened({ hp: hp.join(' ') }).hp, false);
      assert.deepEqual([[...entry.hp], entry.text], [hp, hp.join(' ')]);
    }),
  );
  assert.equal(linkTo(PAGE, { hp: '1000000000 '.repeat(100_000) }), null);
});

test('any query gives an army or a named error', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const { hp, problem } = fromText(settingsIn({ search: `?hp=${text}`, hash: '' }).hp, false);
      assert.notEqual(hp instanceof Int32Array, isInputError(problem));
    }),
  );
});

test('settings cannot break out of a snippet', () => {
  fc.assert(
    fc.property(anySettings, (settings) => {
      const { iframe, script } = snippetsFor(PAGE, settings, [1], 'Title');
      assert.match(iframe, /^<iframe( \w+="[^"<>{}]*")+><\/iframe>$/);
      assert.match(script.split('\n')[1], /^<mutalisk-solver( \w+="[^"<>{}]*")*>$/);
    }),
  );
});

test('an address is taken as people type it, and only if it is on the web', () => {
  for (const typed of ['example.org/m', ` ${PAGE} `, `${PAGE}embed.html?hp=1#x`]) {
    assert.equal(pageAddress(typed), PAGE);
  }
  assert.equal(pageAddress('localhost:8080/index.html'), 'https://localhost:8080/index.html');
  for (const typed of ['', 'javascript:alert(1)', 'file:///web/', 'my blog', 'https://[', '/web']) {
    assert.equal(pageAddress(typed), null, typed);
  }
});
