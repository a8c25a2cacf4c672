import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromFields, fromText, withInPlaceOf } from '../../web/widget/entry.js';

/** Twenty fields, of which the first is then split in two. */
function pushedOut(last) {
  const { fields, rest } = fromText('5 '.repeat(20), false);
  return withInPlaceOf(fromFields(fields.with(19, last), rest), 0, [1, 2]);
}

test('a field that is pushed past the twentieth is read as any other', () => {
  assert.equal(pushedOut('１２').hp.at(-1), 12);
  assert.equal(pushedOut('').hp.at(-1), 0);
  const { hp, problem, text } = pushedOut('2.5');
  assert.deepEqual([hp, problem.code], [undefined, 'fraction']);
  assert.match(text, / 2\.5$/);
});
