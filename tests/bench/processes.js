// Whole processes: start-up, growth with the army, and `check`.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { parseInput, solve } from 'mutalisk';
import { judgeInputs } from '../../web/cli/check/inputs.js';
import { armyOf, seededRandom } from '../support/armies.js';
import { CLI, mutalisk, PLAIN_ENV, ROOT, scratchFolder } from '../support/command.js';
import { faster, sideBySide, timed, within } from './timing.js';

const node = (args, input) =>
  spawnSync(process.execPath, args, {
    cwd: ROOT,
    env: PLAIN_ENV,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });

/** The time from asking for a module to its first answer. Node's loader is warmed for both alike. */
const firstAnswer = (path, name) => () => {
  const source = `await import('./tests/support/armies.js');
    const start = performance.now();
    const answer = (await import('${path}')).${name}(55, 60, 53);
    console.log(JSON.stringify([performance.now() - start, answer]));`;
  const [elapsed, answer] = JSON.parse(node(['--input-type=module', '-e', source]).stdout);
  assert.equal(answer, 13);
  return elapsed;
};

export async function startUp() {
  const t = await sideBySide(
    {
      ours: firstAnswer('./web/dist/index.js', 'minAttacks'),
      table: firstAnswer('./tests/bench/baselines.js', 'byTable'),
      command: timed(() => mutalisk([], '3\n55 60 53\n').stdout, '13\n'),
      bare: timed(() => node(['-e', '0']).status, 0),
    },
    41,
  );
  faster('First answer in a fresh process : the table', t.ours, t.table, 2);
  within('The command : `node -e 0`', t.command, t.bare, 1.3);
}

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** The bytes that a call allocates: the young heap is made large enough that none is collected. */
function allocatedBy(call, text) {
  const source = `import { parseInput, solve } from 'mutalisk'; import { readFileSync } from 'node:fs';
    const text = readFileSync(0, 'utf8'); const hp = parseInput(text); solve(hp);
    gc(); const before = process.memoryUsage().heapUsed; ${call};
    console.log(process.memoryUsage().heapUsed - before);`;
  const flags = ['--expose-gc', '--min-semi-space-size=256', '--max-semi-space-size=256'];
  return Number(node([...flags, '--input-type=module', '-e', source], text).stdout);
}

function peakOfCommand(text) {
  const report =
    'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  return 1024 * Number(node(['--import', report, CLI, '--json'], text).stderr);
}

/** Ten times the SCVs. Linear is 10×; the target leaves room for the garbage collector. */
export async function growth(verified) {
  const random = seededRandom(10);
  const sizes = [100_000, 10_000].map((count) => {
    const hp = armyOf(count, () => random(1e9));
    return { hp, attacks: verified(hp), text: `${count}\n${hp.join(' ')}\n` };
  });
  const work = {
    '`solve`': ({ hp, attacks }) => timed(() => solve(hp).attacks, attacks),
    '`parseInput`': ({ hp, text }) => timed(() => parseInput(text), hp),
    'the command, `--json`': ({ attacks, text }) =>
      timed(() => mutalisk(['--json'], text).stdout.startsWith(`{"attacks":${attacks},`), true),
  };
  for (const [name, measure] of Object.entries(work)) {
    const t = await sideBySide({ large: measure(sizes[0]), small: measure(sizes[1]) });
    within(`Time of ${name}, 100,000 : 10,000 SCVs`, t.large, t.small, 20);
  }
  for (const [name, memory] of [
    ['allocated by `solve`', ({ text }) => allocatedBy('solve(hp)', text)],
    ['allocated by `parseInput`', ({ text }) => allocatedBy('parseInput(text)', text)],
    ['at the command’s peak', ({ text }) => peakOfCommand(text)],
  ]) {
    within(`Memory ${name}, 100,000 : 10,000 SCVs`, ...sizes.map(memory), 20, megabytes);
  }
}

export async function checkOverhead() {
  const program = join(scratchFolder(), 'right');
  execFileSync('cc', ['-O2', join(ROOT, 'tests/cli/submissions/twenty.c'), '-o', program]);
  const inputs = JSON.stringify(judgeInputs().map((hp) => `${hp.length}\n${hp.join(' ')}\n`));
  const bareLoop = `for (const input of JSON.parse(fs.readFileSync(0))) child_process.execFileSync(process.argv[1], { input });`;
  const t = await sideBySide(
    {
      check: timed(() => mutalisk(['check', '--jobs', '1', '--', program]).status, 0),
      bare: timed(() => node(['-e', bareLoop, program], inputs).status, 0),
    },
    3,
  );
  within('`check --jobs 1` on a C program : a bare loop that spawns it', t.check, t.bare, 1.5);
}
