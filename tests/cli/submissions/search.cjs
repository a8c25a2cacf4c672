// A learner's breadth-first search. The argument names its one fault; with none it is right.
const fs = require('node:fs');

const fault = process.argv[2];
const ORDERS = [
  [9, 3, 1],
  [9, 1, 3],
  [3, 9, 1],
  [3, 1, 9],
  [1, 9, 3],
  [1, 3, 9],
];
const [, ...hp] = fs.readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/).map(Number);
if (fault === 'three-only' && hp.length < 3) throw new Error('expected three SCVs');
while (hp.length < 3) hp.push(0);

function search() {
  const floor = fault === 'negative-sum' ? -99 : 0;
  const visited = new Set();
  for (let layer = [hp], attacks = 0; ; attacks++) {
    if (layer.some(([a, b, c]) => a + b + c <= 0)) return attacks;
    const moves = layer.flatMap((state) =>
      ORDERS.map((order) => state.map((value, scv) => Math.max(floor, value - order[scv]))),
    );
    layer = moves.filter(([a, b, c]) => {
      const key = a * 40_000 + b * 200 + c;
      return !visited.has(key) && visited.add(key);
    });
  }
}

if (fault === 'debug') console.log('start', hp);
while (fault === 'endless') fs.writeSync(1, 'searching\n'.repeat(100));
const attacks = search();
const miscounts = fault === 'one-scv-rounding' && hp[1] === 0;
fs.writeFileSync('/dev/stdout', `${miscounts ? Math.floor(hp[0] / 9) + 1 : attacks}\n`, {
  flag: 'a',
});
