import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solveBySearch, solveByTable, tableSlice } from 'mutalisk';
import { armyOf } from '../support/armies.js';
import { movesFrom, tableOracle } from '../support/oracles.js';

const oracle = tableOracle(60);
const ARMIES = [
  [12, 10, 4],
  [60, 60, 60],
  [60, 40, 0],
  [1, 0, 0],
];

test('a cell comes with its six successors', () => {
  for (const hp of ARMIES) {
    const expected = movesFrom(hp).map((next) => `${next}: ${oracle(...next)}`);
    const { successors } = solveByTable(hp);
    assert.deepEqual(
      successors.map((next) => `${next.hp}: ${next.attacks}`).sort(),
      expected.sort(),
    );
  }
  assert.deepEqual(solveByTable([0]), { attacks: 0, successors: [] });
});

test('a slice holds the table', () => {
  assert.deepEqual(
    tableSlice(7),
    armyOf(61, (a) => armyOf(61, (b) => oracle(a, b, 7))),
  );
  assert.throws(() => tableSlice(61), { code: 'judge-limit' });
});

test('the search reports its layers, and a path of real moves', () => {
  for (const hp of ARMIES) {
    const { layers, path } = solveBySearch(hp);
    solveBySearch([5, 5, 5]);
    const visited = new Set([String(hp)]);
    let frontier = [hp];
    for (const [before, { fresh, repeated, states }] of layers.slice(1).entries()) {
      const moves = frontier.flatMap(movesFrom);
      frontier = moves.filter((state) => !visited.has(String(state)) && visited.add(String(state)));
      assert.deepEqual([fresh, repeated], [frontier.length, moves.length - frontier.length]);
      const listed = armyOf(fresh, (i) => String(states.subarray(3 * i, 3 * i + 3)));
      assert.deepEqual(listed.sort(), frontier.map(String).sort());
      assert.ok(
        movesFrom(path[before])
          .map(String)
          .includes(String(path[before + 1])),
      );
    }
    assert.deepEqual([path[0], path.at(-1)], [hp, [0, 0, 0]]);
  }
});

test('both say where their limits are', () => {
  for (const method of [solveByTable, solveBySearch]) {
    assert.throws(() => method([1, 61]), { code: 'judge-limit', message: /60 HP, not 61/ });
    assert.throws(() => method([1, 1, 1, 1]), { code: 'judge-limit', message: /not 4 SCVs/ });
  }
});
