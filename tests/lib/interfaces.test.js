// One suite for every way to call the solver.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, test } from 'node:test';
import { minAttacks, solve, solveBySearch, solveByTable } from 'mutalisk';
import create from 'mutalisk/glue';
import { armyOf, SHAPES, seededRandom } from '../support/armies.js';
import { checkPlan, checkProof } from '../support/checker.js';
import { contestAttacks, forEachTriple, tableOracle } from '../support/oracles.js';

const bytes = readFileSync(createRequire(import.meta.url).resolve('mutalisk/mutalisk.wasm'));
const raw = (await WebAssembly.instantiate(bytes)).instance.exports;
const glue = await create();
const oracle = tableOracle(200);

function pointerCalls(call, words) {
  const load = (hp) => words.set(hp, call('armyBuffer')() / 4);
  return {
    formula: call('minAttacks'),
    table: call('tableAttacks'),
    search: call('searchAttacks'),
    army(hp) {
      load(hp.slice(0, 100_000));
      return call('armyAttacks')(hp.length);
    },
    plan(hp) {
      load(hp);
      const runs = words.subarray(call('planBuffer')() / 4);
      return armyOf(call('armyPlan')(hp.length), (run) => ({
        targets: [...runs.subarray(4 * run, 4 * run + 3)].filter((scv) => scv !== -1),
        times: runs[4 * run + 3],
      }));
    },
    prices(hp) {
      load(hp);
      call('armyProof')(hp.length);
      return [...words.subarray(call('proofBuffer')() / 4).subarray(2, 5)];
    },
    refuses: (action, code) => assert.equal(action(), code),
  };
}

const INTERFACES = {
  raw: pointerCalls((name) => raw[name], new Int32Array(raw.memory.buffer)),
  glue: pointerCalls((name) => glue[`_${name}`], glue.HEAP32),
  api: {
    formula: minAttacks,
    table: (...hp) => solveByTable(hp).attacks,
    search: (...hp) => solveBySearch(hp).attacks,
    army: minAttacks,
    plan: (hp) => solve(hp).plan,
    prices: (hp) => solve(hp).proof.prices,
    refuses: (action) => assert.throws(action, RangeError),
  },
};

const random = seededRandom(1);
const contests = Object.values(SHAPES)
  .flatMap((shape) => armyOf(60, () => shape(random, 1 + random(20), 60)))
  .map((hp) => [hp, contestAttacks(hp)]);

function agreesUpTo(limit, method) {
  forEachTriple(limit, (a, b, c) => {
    if (method(a, b, c) !== oracle(a, b, c)) assert.fail(`wrong on ${a} ${b} ${c}`);
  });
}

for (const [name, way] of Object.entries(INTERFACES)) {
  describe(name, () => {
    test('the formula is right on every triple up to 200', () => agreesUpTo(200, way.formula));
    test('the table is right on every triple up to 60', () => agreesUpTo(60, way.table));
    test('the search is right on every triple up to 60', () => agreesUpTo(60, way.search));

    test('the limits', () => {
      assert.equal(way.formula(1e9, 0, 0), 111_111_112);
      assert.equal(way.formula(1e9, 1e9, 1e9), 230_769_231);
      assert.equal(way.army(Array(100_000).fill(1e9)), 7_692_307_692_308);
      assert.equal(way.army(Array(20).fill(60)), 93);
      assert.equal(way.army([]), 0);
    });

    test('what is past them is refused', () => {
      for (const bad of [-1, 1e9 + 1, 2 ** 31 - 1]) {
        for (const place of [0, 1, 2])
          way.refuses(() => way.formula(...[1, 1, 1].with(place, bad)), -1);
        way.refuses(() => way.army([1, 2, 3, bad]), -1);
      }
      way.refuses(() => way.table(1, 61, 1), -1);
      way.refuses(() => way.search(1, 1, 61), -1);
      way.refuses(() => way.army(Array(100_001).fill(1)), -2);
    });

    test('armies agree with the contest DP, and their plans replay', () => {
      for (const [hp, attacks] of contests) {
        assert.equal(way.army(hp), attacks, String(hp));
        checkPlan(hp, { attacks, plan: way.plan(hp) });
      }
      assert.deepEqual(way.prices([25, 19]), [1, 0, 0]);
    });
  });
}

test('the formula is proved right near the boundaries between large answers', () => {
  const hits = [9, 3, 1];
  for (let round = 0; round < 20_000; round++) {
    // A mix of three orders that wastes nothing, then a nudge.
    const hp = armyOf(3, () => random(9));
    for (let mix = 0; mix < 3; mix++) {
      const [times, turn, step] = [
        random(2) * random(10 ** (1 + random(7))),
        random(3),
        1 + random(2),
      ];
      for (const scv of [0, 1, 2]) hp[scv] += times * hits[(turn + step * scv) % 3];
    }
    if (random(3) === 0) hp[random(3)] = random(3);
    const solution = { ...solve(hp), attacks: raw.minAttacks(...hp) };
    checkPlan(hp, solution);
    checkProof(hp, solution);
  }
});

test('the wasm has no imports, and the glue wraps it', () => {
  assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(bytes)), []);
  assert.equal(glue.cwrap('minAttacks', 'number', ['number', 'number', 'number'])(12, 10, 4), 2);
});

test('loading the glue leaves the exit code alone', async () => {
  process.exitCode = 3;
  await create();
  const { exitCode } = process;
  process.exitCode = 0;
  assert.equal(exitCode, 3);
});
