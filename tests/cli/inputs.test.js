import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hardInputs } from '../../web/cli/check/hard-inputs.js';
import { allInputs, judgeInputs } from '../../web/cli/check/inputs.js';
import { wasm } from '../../web/lib/wasm.js';
import { forEachTriple, tableOracle } from '../support/oracles.js';

for (const [make, size, scvs] of [
  [judgeInputs, 1500, 3],
  [allInputs, 219_660, 3],
  [hardInputs, 1500, 20],
]) {
  test(`${make.name}: ${size} different legal inputs, with every N, always the same`, () => {
    const inputs = make();
    assert.deepEqual([inputs.length, new Set(inputs.map(String)).size], [size, size]);
    assert.ok(inputs.flat().every((hp) => Number.isInteger(hp) && hp >= 1 && hp <= 60));
    const counts = new Set(inputs.map((hp) => hp.length));
    assert.deepEqual([counts.size, Math.max(...counts)], [scvs, scvs]);
    assert.deepEqual(make(), inputs);
  });
}

test('inputs are ranked by their departures from greedy', () => {
  const counts = [0, 0, 0, 0];
  forEachTriple(60, (a, b, c) => {
    if (a >= b && b >= c && c > 0) counts[wasm().departures(a, b, c)]++;
  });
  assert.deepEqual(counts, [29_765, 6831, 1164, 60]);
});

test('the default run catches a formula that lacks any one of its five tests', () => {
  const oracle = tableOracle(60);
  const up = (value, by) => Math.max(0, Math.ceil(value / by));
  const formula = (army, skipped) => {
    const hp = [...army, 0, 0].sort((a, b) => b - a).slice(0, 3);
    const k = Math.max(up(hp[0], 9), up(hp[0] + hp[1], 12), up(hp[0] + hp[1] + hp[2], 13));
    const cost = (h, p) => {
      const [n, t] = [up(h - 3 * k, 6), up(h - k, 2)];
      return p === 0 ? n : Math.max(p * n, p * (t >> 2) + Math.min(t % 4, p));
    };
    const refutes = (p) => cost(hp[0], p) + cost(hp[1], p) + cost(hp[2], p) > (p + 1) * k;
    return k + [0, 1, 2, 3, 4].some((p) => p !== skipped && refutes(p));
  };
  const wrong = (inputs, skipped) =>
    inputs.some(([a, b = 0, c = 0]) => formula([a, b, c], skipped) !== oracle(a, b, c));
  assert.equal(wrong(allInputs(), null), false);
  for (const skipped of [0, 1, 2, 3, 4])
    assert.ok(wrong(judgeInputs(), skipped), `test ${skipped}`);
});
