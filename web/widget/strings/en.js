import { counted, grouped } from '../../words/language.js';

/** @typedef {typeof en} Strings */

export const en = {
  name: 'Mutalisk solver',
  tabs: { plan: 'Plan', play: 'Play', greedy: 'Greedy', dp: 'DP', bfs: 'BFS', why: 'Why' },
  blocked:
    'This page blocks WebAssembly, which the solver needs. Its author can allow ‘wasm-unsafe-eval’ in the Content Security Policy, or use the iframe.',

  // The input
  /** @type {(scv: number) => string} */
  hpOf: (scv) => `HP of SCV ${scv}`,
  add: 'Add an SCV',
  remove: 'Remove the last SCV',
  samples: 'Samples',
  done: 'Put these values in fields',
  pasted: 'Input text',
  /** @type {(count: number) => string} */
  more: (count) => `and ${grouped(count)} more`,
  /** @type {(first: number) => string} */
  countOrHp: (first) => `Is the first number, ${first}, the count of SCVs or an HP value?`,
  /** @type {((count: number) => string)[]} */
  readings: [
    (count) => `Count (${counted(count, 'SCV')})`,
    (count) => `HP (${counted(count, 'SCV')})`,
  ],
  nothingToDo: 'Every SCV is at 0 HP already, so no attack is needed.',
  concealed: 'The answer is hidden. How few attacks can you do it in?',
  tryIt: 'Try it yourself',
  reveal: 'Show the answer',
  /** @type {(hp: number[]) => string} */
  tryArmy: (hp) => `Try ${hp.join(' ')}`,
  judgeOnly:
    'The table and the search cover the judge’s limits: up to 3 SCVs of up to 60 HP. The other tabs take this army.',

  // Stepping
  previous: 'Previous',
  next: 'Next',
  play: 'Play all',
  pause: 'Pause',
  step: 'Step',
  /** @type {(alive: number, all: number) => string} */
  census: (alive, all) => `${grouped(alive)} of ${grouped(all)} SCVs are alive. A few are shown.`,

  // Plan
  start: 'Before any attack',
  rule: 'One attack hits up to three different SCVs: the first for 9, the next for 3, the last for 1.',
  /** @type {(step: number, last: number) => string} */
  attackOf: (step, last) =>
    `Attack ${grouped(step)} of ${grouped(last)}${step === last ? ': all destroyed' : ''}`,

  // Play
  /** @type {(attack: number, damage: number) => string} */
  pick: (attack, damage) => `Attack ${attack}: who takes the ${damage}?`,
  howToPlay: 'Tap an SCV, or press its number.',
  onTrack: '✓ The fewest attacks are still within reach.',
  /** @type {(attacks: number[], count: number) => string} */
  wasted: (attacks, count) =>
    count === 1
      ? `✗ Attack ${attacks} cost an extra attack. Undo it and try another order.`
      : `✗ Attacks ${attacks.join(', ')}${count > attacks.length ? ', …' : ''} each cost an extra attack.`,
  /** @type {(attacks: number) => string} */
  finished: (attacks) => `All destroyed in ${counted(attacks, 'attack')}`,
  perfect: '✓ That is the fewest possible.',
  /** @type {(order: string, undoFirst: boolean) => string} */
  hinted: (order, undoFirst) =>
    `${undoFirst ? 'Undo this attack’s picks, then try' : 'Try'} ${order}.`,
  undo: 'Undo',
  hint: 'Hint',
  restart: 'Restart',

  // Greedy
  greedy: 'Greedy',
  optimum: 'Best',
  /** @type {(attacks: number) => string} */
  times: (attacks) => (attacks < 100 ? counted(attacks, 'attack') : grouped(attacks)),
  /** @type {(attack: number, greedy: string, best: string) => string} */
  greedyWrong: (attack, greedy, best) =>
    `Greedy hits the highest HP first, and goes wrong at attack ${grouped(attack)}: ${greedy} costs an attack more than ${best}.`,
  greedyRight: 'Greedy (highest HP first) happens to be right here, but not always.',
  /** @type {(attacks: number) => string} */
  greedyUnfinished: (attacks) =>
    `Too long to play out. Greedy makes no mistake in the first ${counted(attacks, 'attack')}.`,

  // DP
  recurrence:
    'Indices are the HP left; below 0 counts as 0 (underlined). ✓ is the least. Pick a cell to follow it.',
  /** @type {(steps: number, fewest: number) => string} */
  base: (steps, fewest) =>
    `The base: every SCV is destroyed, so no attack is needed. You came down in ${counted(steps, 'step')}; the fewest is ${fewest}.`,
  /** @type {(third: number) => string} */
  slice: (third) => `Heat map of the table where SCV 3 has ${third} HP`,

  // BFS
  /** @type {(depth: number, states: number) => string} */
  layer: (depth, states) =>
    depth === 0 ? 'Layer 0: the start' : `Layer ${depth}: ${counted(states, 'state')} × 6 moves`,
  fresh: 'New',
  repeated: 'Already visited',
  pathFound: 'Path found',
  pathSoFar: 'Path so far',

  // Why
  proofPages: ['The reason', 'Check it by prices'],
  needed: 'Needed',
  available: 'Available',
  /** @type {(prices: number[], attacks: number) => string} */
  priced: ([nine, three, one], attacks) =>
    `Let a nine cost ${nine}, a three ${three} and a one ${one}. Each SCV can take ${counted(attacks, 'hit')} at most.`,
  columns: ['SCV', 'HP', 'Cheapest kill', 'Cost'],
  impossible: 'none',
  /** @type {(cost: string, budget: string) => string} */
  balance: (cost, budget) => `Total cost ${cost} > budget ${budget}`,
};
