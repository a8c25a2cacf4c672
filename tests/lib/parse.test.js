import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseInput } from 'mutalisk';
import { isInputError } from '../../web/lib/errors.js';
import { parseEither, parseList } from '../../web/lib/parse.js';
import { describeProblem } from '../../web/words/problems.js';

fc.configureGlobal({ seed: 12869, numRuns: 2000 });

test('judge input, however it was typed', () => {
  for (const text of [
    '3\n12 10 4\n',
    '\ufeff3\r\n12 10 4\r\n\r\n',
    '3\r12\r10\r4',
    '\n\n  3 \n\n\t12\t10   4',
    '3\n12\u00a010\u30004\u200b',
    '３\n１２，１０，４',
    '3,12,10,4',
    '3\n12, 10, 4,',
    '3 +12 010 4',
    '{12, 10, 4}',
    '[12,10,4]',
  ]) {
    assert.deepEqual(parseInput(text), [12, 10, 4], JSON.stringify(text));
  }
  assert.deepEqual(parseInput('3\n100,200,300'), [100, 200, 300]);
  assert.deepEqual(parseInput('[100,200,300]'), [100, 200, 300]);
});

test('bad input is named, in both languages', () => {
  for (const [text, code, named] of [
    [' \n', 'empty', ''],
    ['3\n12 10', 'count-mismatch', '3'],
    ['12 10 4', 'count-mismatch', '12'],
    ['-1\n', 'count-mismatch', '-1'],
    ['three\n1 2 3', 'not-a-number', '"three"'],
    ['3\n12 ten 4', 'not-a-number', '"ten" (SCV 2)'],
    ['1\n1e3', 'not-a-number', '"1e3"'],
    ['1\n0x10', 'not-a-number', '"0x10"'],
    ['1\n2²', 'not-a-number', '"2²"'],
    ['1\n\x1b[2J', 'not-a-number', '"\\u{1b}[2J"'],
    ['2\n1 2.5', 'fraction', '"2.5"'],
    ['1\n-4', 'out-of-range', '"-4"'],
    ['1\n1000000001', 'out-of-range', '"1000000001"'],
    ['2\n1,000', 'thousands', '"1,000"'],
    ['1\n1,500', 'thousands', '"1,500"'],
    ['[1,500, 2]', 'thousands', '"1,500"'],
    ['100001\n1', 'too-many', '100,000'],
    [`5\n${'1 '.repeat(3e6)}`, 'too-many', '100,000'],
  ]) {
    assert.throws(
      () => parseInput(text),
      (error) => {
        assert.equal(error.code, code, text.slice(0, 40));
        assert.match(describeProblem(error, 'ko'), /[가-힣]/);
        return ['en', 'ko'].every((language) => describeProblem(error, language).includes(named));
      },
    );
  }
  assert.throws(() => parseInput(12), { name: 'TypeError', code: 'not-text' });
});

test('a list has no count, and refuses what could be thousands', () => {
  assert.deepEqual(parseList('2 10 4'), [2, 10, 4]);
  assert.deepEqual(parseList('100,200,300,400,500'), [100, 200, 300, 400, 500]);
  for (const text of ['1,500', '1,500, 2,500', '1,000,000,000,000']) {
    assert.throws(() => parseList(text), { code: 'thousands' }, text);
  }
});

test('pasted text has a count only on a line of its own', () => {
  assert.deepEqual(parseEither('2\n10 4'), { hp: [10, 4], unsure: false });
  assert.deepEqual(parseEither('1\n60'), { hp: [60], unsure: false });
  assert.deepEqual(parseEither('12\n10\n4'), { hp: [12, 10, 4], unsure: false });
  assert.deepEqual(parseEither('{2, 10, 4}'), { hp: [2, 10, 4], unsure: false });
  assert.deepEqual(parseEither('2 10 4'), { hp: [2, 10, 4], unsure: true });
  assert.throws(() => parseEither('3\n10 4'), { code: 'count-mismatch' });
});

test('any army, with any spacing and digits, reads back', () => {
  const gap = fc.constantFrom(
    ' ',
    '\n',
    '\r\n',
    '\r',
    '\t',
    ', ',
    ' ,',
    '\u00a0',
    '\u3000',
    '\n\n ',
  );
  const cell = fc.tuple(fc.integer({ min: 0, max: 1e9 }), gap, fc.boolean());
  const wide = (value) => String(value).replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]);
  fc.assert(
    fc.property(fc.array(cell, { maxLength: 30 }), (cells) => {
      const text = cells.map(([hp, space, full]) => space + (full ? wide(hp) : hp)).join('');
      assert.deepEqual(
        parseInput(cells.length + text),
        cells.map(([hp]) => hp),
      );
    }),
  );
});

test('any text gives the numbers that are in it, or a named error', () => {
  const unit = fc.constantFrom(...'0112233  \n\n,.-e{}x');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 10 }), (text) => {
      let hp;
      try {
        hp = parseInput(text);
      } catch (error) {
        return assert.ok(isInputError(error), error);
      }
      assert.doesNotMatch(text, /[-.ex]/);
      assert.deepEqual(
        text.includes('{') ? hp : [hp.length, ...hp],
        text.match(/\d+/g).map(Number),
      );
    }),
    { numRuns: 20_000 },
  );
});
