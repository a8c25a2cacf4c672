// Checks a solution by the rules alone: replays its plan, and recomputes its proof.
import assert from 'node:assert/strict';

const DAMAGE = [9, 3, 1];
const sum = (values) => values.reduce((total, value) => total + value, 0);

export function checkPlan(army, { attacks, plan }) {
  const hp = Array.from(army);
  let alive = hp.filter(Boolean).length;
  let previous = '';
  assert.ok(plan.length <= 4 * hp.length + 25, 'the plan is linear in size');
  for (const { targets, times } of plan) {
    assert.ok(Number.isInteger(times) && times > 0, 'a run has attacks');
    assert.equal(new Set(targets).size, targets.length, 'targets differ');
    assert.equal(targets.length, Math.min(alive, 3), 'every attack hits all that it can');
    assert.notEqual(String(targets), previous, 'equal runs are merged');
    previous = String(targets);
    for (const [hit, scv] of targets.entries()) {
      assert.ok(hp[scv] > DAMAGE[hit] * (times - 1), 'no destroyed SCV is hit');
      hp[scv] -= DAMAGE[hit] * times;
      if (hp[scv] <= 0) alive--;
    }
  }
  assert.equal(alive, 0, 'every SCV is destroyed');
  assert.equal(sum(plan.map((run) => run.times)), attacks, 'the runs add up');
}

/** The first whole number from `low` to `high` that passes a test which, once passed, stays so. */
function firstThat(low, high, passes) {
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Every count of nines is tried for a small SCV; for a large one, those near the cost's low point. */
function cheapest(hp, limit, [nine, three, one]) {
  if (hp > 9 * limit) return Infinity;
  const withNines = (nines) => {
    const left = Math.max(0, hp - 9 * nines);
    const fewest = Math.max(0, Math.ceil((left - (limit - nines)) / 2));
    let best = Infinity;
    for (const threes of [fewest, Math.floor(left / 3), Math.ceil(left / 3)]) {
      const ones = Math.max(0, left - 3 * threes);
      if (nines + threes + ones <= limit)
        best = Math.min(best, nines * nine + threes * three + ones * one);
    }
    return best;
  };
  const most = Math.ceil(hp / 9);
  const least = firstThat(0, most, (nines) => withNines(nines) < Infinity);
  const turn = firstThat(least, most, (nines) => withNines(nines + 1) >= withNines(nines));
  let best = withNines(most);
  for (let nines = Math.max(least, turn - 12); nines < Math.min(most, turn + 12); nines++) {
    best = Math.min(best, withNines(nines));
  }
  return best;
}

/** Each reason's numbers for `limit` attacks, simplest first. Worked out only as far as needed. */
function* reasons(army, limit, prices) {
  const [first, second = 0] = Float64Array.from(army).sort().reverse();
  const cost = (list) => sum(army.map((hp) => cheapest(hp, limit, list)));
  yield ['too-big', first, 9 * limit];
  yield ['total-damage', sum(army), 13 * limit];
  yield ['two-largest', first + second, 12 * limit];
  yield ['hit-count', cost([1, 1, 1]), 3 * limit];
  yield ['nines', cost([1, 0, 0]), limit];
  yield ['parity', 2 * cost([4, 1, 0]), 10 * limit];
  yield ['prices', cost(prices), limit * sum(prices)];
}

export function checkProof(hp, { attacks, proof }) {
  if (attacks === 0) return assert.equal(proof, null);
  const army = Array.from(hp);
  const limit = attacks - 1;
  assert.ok(
    proof.prices.every((price) => price >= 0),
    'prices are not negative',
  );
  const costs = army.map((value) => cheapest(value, limit, proof.prices));
  assert.ok(sum(costs) > limit * sum(proof.prices), 'the kills cost more than the attacks supply');

  const finite = (value) => (value === Infinity ? null : value);
  assert.deepEqual(
    [proof.attacks, proof.costs, proof.needed, proof.available],
    [limit, costs.map(finite), finite(sum(costs)), limit * sum(proof.prices)],
    'the proof states its own numbers',
  );
  const { kind, needed, available, scvs } = proof.reason;
  if (scvs.length > 0) assert.equal(sum(scvs.map((scv) => army[scv])), needed, 'it names the SCVs');
  for (const reason of reasons(army, limit, proof.prices)) {
    if (reason[1] > reason[2]) return assert.deepEqual([kind, needed, available], reason);
  }
}
