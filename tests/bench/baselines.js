// The published methods for three SCVs, as a good contestant would write them.
// The contest DP for twenty is in ../support/oracles.js.

const X = [9, 9, 3, 3, 1, 1];
const Y = [3, 1, 9, 1, 9, 3];
const Z = [1, 3, 1, 9, 3, 9];

export const cell = (a, b, c) => (a << 12) | (b << 6) | c;

/** Fills only as far as the query needs. */
export function fillTable(topA = 60, topB = 60, topC = 60) {
  const table = new Uint8Array(cell(topA, topB, topC) + 1);
  for (let a = 0; a <= topA; a++) {
    const [a9, a3, a1] = [
      Math.max(a - 9, 0) << 12,
      Math.max(a - 3, 0) << 12,
      Math.max(a - 1, 0) << 12,
    ];
    for (let b = 0; b <= topB; b++) {
      const b9 = Math.max(b - 9, 0) << 6;
      const b3 = Math.max(b - 3, 0) << 6;
      const b1 = Math.max(b - 1, 0) << 6;
      for (let c = a + b === 0 ? 1 : 0; c <= topC; c++) {
        const c9 = Math.max(c - 9, 0);
        const c3 = Math.max(c - 3, 0);
        const c1 = Math.max(c - 1, 0);
        table[(a << 12) | (b << 6) | c] =
          1 +
          Math.min(
            table[a9 | b3 | c1],
            table[a9 | b1 | c3],
            table[a3 | b9 | c1],
            table[a3 | b1 | c9],
            table[a1 | b9 | c3],
            table[a1 | b3 | c9],
          );
      }
    }
  }
  return table;
}

export const byTable = (a, b, c) => fillTable(a, b, c)[cell(a, b, c)];

export function bySearch(a, b, c) {
  const visited = new Uint8Array(cell(a, b, c) + 1);
  let layer = [cell(a, b, c)];
  for (let attacks = 1; ; attacks++) {
    const next = [];
    for (const state of layer) {
      for (let i = 0; i < 6; i++) {
        const to = cell(
          Math.max((state >> 12) - X[i], 0),
          Math.max(((state >> 6) & 63) - Y[i], 0),
          Math.max((state & 63) - Z[i], 0),
        );
        if (to === 0) return attacks;
        if (visited[to] === 0) next.push(to);
        visited[to] = 1;
      }
    }
    layer = next;
  }
}

export function byMemo(first, second, third) {
  const memo = new Map();
  function fewest(x, y, z) {
    const high = Math.max(x, y, z);
    if (high <= 0) return 0;
    const least = Math.min(x, y, z);
    const middle = Math.max(x + y + z - high - least, 0);
    const low = Math.max(least, 0);
    const key = cell(high, middle, low);
    let best = memo.get(key);
    if (best === undefined) {
      best = 99;
      for (let i = 0; i < 6; i++)
        best = Math.min(best, 1 + fewest(high - X[i], middle - Y[i], low - Z[i]));
      memo.set(key, best);
    }
    return best;
  }
  return fewest(first, second, third);
}
