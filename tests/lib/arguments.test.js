import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { minAttacks, solve, solveBySearch, solveByTable } from 'mutalisk';

test('arrays, typed arrays and loose numbers', () => {
  for (const Kind of [Array, Uint8Array, Int32Array, Float64Array]) {
    assert.equal(minAttacks(Kind.of(12, 10, 4)), 2);
    assert.equal(minAttacks(Kind.of(1, 1, 1, 19)), 3);
    assert.equal(solve(Kind.of(60, 40)).attacks, 9);
  }
  assert.deepEqual([minAttacks(60), minAttacks(60, 40), minAttacks(1, 1, 1, 19)], [7, 9, 3]);
});

const sparse = [1, 2, 3];
delete sparse[1];

const REFUSED = [
  [[[1, 1.5]], RangeError, 'fraction', /1\.5 \(SCV 2\)/],
  [[[-1]], RangeError, 'out-of-range', /-1/],
  [[2 ** 32 + 3, 1, 1], RangeError, 'out-of-range', /4294967299/],
  [[Uint32Array.of(1, 2 ** 32 - 1)], RangeError, 'out-of-range', /4294967295/],
  [[[Infinity]], RangeError, 'out-of-range', /Infinity/],
  [[[NaN]], TypeError, 'not-a-number', /NaN/],
  [[sparse], TypeError, 'not-a-number', /undefined \(SCV 2\)/],
  [[1, undefined, 1], TypeError, 'not-a-number', /undefined/],
  [[['12']], TypeError, 'not-a-number', /"12"/],
  [[[12n]], TypeError, 'not-a-number', /12n/],
  [[[Symbol('s')]], TypeError, 'not-a-number', /Symbol\(s\)/],
  [[[Object.create(null)]], TypeError, 'not-a-number', /object/],
  [[], TypeError, 'not-an-army', /undefined/],
  [[null], TypeError, 'not-an-army', /null/],
  [['123'], TypeError, 'not-an-army', /"123"/],
  [[{ length: 1, 0: 5 }], TypeError, 'not-an-army', /Object/],
  [[new DataView(new ArrayBuffer(2))], TypeError, 'not-an-army', /DataView/],
  [[[12, 10], 4], TypeError, 'not-an-army', /then 4/],
  [[Array(2 ** 32 - 1)], RangeError, 'too-many', /100,000/],
];

for (const method of [minAttacks, solve, solveByTable, solveBySearch]) {
  test(`${method.name} coerces nothing, and names what it refuses`, () => {
    for (const [args, { name }, code, message] of REFUSED) {
      assert.throws(() => method(...args), { name, code, message });
    }
  });
}

test('the API works in a worker', async () => {
  const source = `import('mutalisk').then((api) => require('node:worker_threads').parentPort.postMessage(api.minAttacks([12, 10, 4])))`;
  assert.deepEqual(await once(new Worker(source, { eval: true }), 'message'), [2]);
});
