import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, mutalisk, PLAIN_ENV, ROOT, scratchFolder } from '../support/command.js';
import { contestAttacks, greedyAttacks } from '../support/oracles.js';
import { inTerminal } from '../support/terminal.js';

const SUBMISSIONS = join(ROOT, 'tests/cli/submissions');

function compile(name) {
  const program = join(scratchFolder(), name);
  execFileSync(process.env.CC ?? 'cc', ['-O2', join(SUBMISSIONS, `${name}.c`), '-o', program]);
  return program;
}

const [recursion, twenty] = [compile('recursion'), compile('twenty')];
const search = [process.execPath, join(SUBMISSIONS, 'search.cjs')];

function check(command, ...options) {
  const { status, stdout } = mutalisk(['check', '--json', ...options, '--', ...command]);
  return { status, ...JSON.parse(stdout) };
}

// Generous, so that a busy machine turns no verdict into a time-out.
const PATIENT = ['--timeout', '30'];

for (const [name, command, ...options] of [
  ['C', [recursion]],
  ['JavaScript', search],
  ['twenty SCVs', [twenty], '--hard'],
]) {
  test(`a right submission passes: ${name}`, () => {
    const { status, verdict, tried } = check(command, ...PATIENT, ...options);
    assert.deepEqual([status, verdict, tried], [0, 'AC', 1500]);
  });
}

for (const [command, verdict, cause, ...options] of [
  [[recursion, 'greedy'], 'WA', 'greedy'],
  [[recursion, 'visit-once'], 'WA', /too-high|greedy/],
  [[recursion, 'five-orders'], 'WA', /too-high|greedy/],
  [[recursion, 'depth-13'], 'WA', 'too-low'],
  [[recursion, 'silent-for-two'], 'WA', 'no-output'],
  [[recursion, 'local-file'], 'WA', 'no-output'],
  [[recursion, 'size-60'], 'RE', null],
  [[recursion, 'no-memo'], 'TLE', null, '--timeout', '0.5'],
  [[...search, 'negative-sum'], 'WA', 'too-low'],
  [[...search, 'one-scv-rounding'], 'WA', 'too-high'],
  [[...search, 'debug'], 'WA', 'extra-output'],
  [[...search, 'three-only'], 'RE', null],
  [[...search, 'endless'], 'OLE', null],
  [[twenty, 'forgets-the-limit'], 'WA', 'too-low', '--hard'],
  [['echo', '2'], 'WA', 'too-low'],
]) {
  test(`a wrong submission is caught: ${command.at(-1)}`, () => {
    const result = check(command, ...PATIENT, ...options);
    assert.deepEqual([result.status, result.verdict], [1, verdict]);
    assert.match(String(result.cause), RegExp(cause));
    assert.equal(result.expected, contestAttacks(result.hp));
    assert.ok(result.hp.every((hp) => hp >= 1 && hp <= 60));
    if (result.cause === 'greedy') assert.equal(Number(result.actual), greedyAttacks(result.hp));
    if (verdict !== 'WA') return;
    const input = join(scratchFolder(), 'input');
    const line = `printf '%s\\n' "$0" > '${input}'; "$@" < '${input}' > '${input}.out'`;
    execFileSync('sh', ['-c', line, `${result.hp.length}\n${result.hp.join(' ')}`, ...command]);
    assert.equal(readFileSync(`${input}.out`, 'utf8').trim(), result.actual);
    assert.notEqual(result.actual, String(result.expected));
  });
}

test('the input is shrunk, and the result is the same for any number of jobs', () => {
  assert.deepEqual(check([recursion, 'size-60'], ...PATIENT).hp, [60]);
  const [alone, together] = ['1', '7'].map((jobs) =>
    check([recursion, 'visit-once'], ...PATIENT, '--jobs', jobs),
  );
  assert.deepEqual(together, alone);
});

test('the report has the input, both outputs, stderr, the cause and the plan', () => {
  const { stdout, stderr } = mutalisk(['check', '--', ...search, 'three-only']);
  assert.match(stdout, /^RE: runtime error/);
  assert.match(stdout, /Input:\n1\n1\n\nExpected output:\n1\n\nActual output:\n\(nothing\)/);
  assert.match(stdout, /End of stderr:[\s\S]*expected three SCVs[\s\S]*status 1[\s\S]*Attack 1/);
  assert.equal(stderr, '');
  const korean = mutalisk(['check', '--', recursion, 'greedy'], '', { LC_ALL: 'ko_KR.UTF-8' });
  assert.match(korean.stdout, /틀렸습니다[\s\S]*그리디/);
});

test('a pass says how much was tried, and a terminal shows progress', async () => {
  const screen = await inTerminal([process.execPath, CLI, 'check', ...PATIENT, '--', recursion]);
  assert.match(screen, /\[#+-*\] \d+\/1500 {2}\d+:\d\d left/);
  assert.match(screen, /AC: right on all 1,500 inputs tried, of the 219,660/);
});

test('wrong usage, and a command that cannot start', () => {
  for (const [args, message] of [
    [[], /after "--"/],
    [['--jobs', '0', '--', 'true'], /--jobs/],
    [['--timeout', 'soon', '--', 'true'], /--timeout/],
    [['--all', '--hard', '--', 'true'], /cannot be combined/],
    [['--', 'echo 2; echo 3'], /Cannot start "echo 2; echo 3"/],
    [['--', SUBMISSIONS], /Cannot start/],
  ]) {
    const { status, stdout, stderr } = mutalisk(['check', ...args]);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, message);
  }
});

function isRunning(pid) {
  try {
    process.kill(Number(pid), 0);
    // A container may have no init to collect the dead.
    return process.platform !== 'linux' || !readFileSync(`/proc/${pid}/stat`).includes(') Z ');
  } catch {
    return false;
  }
}

async function eventually(condition) {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 400, `never true: ${condition}`);
    await sleep(50);
  }
}

for (const [ending, timeout, status] of [
  ['a time-out', '0.5', 1],
  ['Ctrl-C', '60', 130],
]) {
  test(`${ending} leaves no process and no file`, async () => {
    const [temporary, log] = [scratchFolder(), join(scratchFolder(), 'pids')];
    const hangs = ['sh', '-c', 'sleep 600 & echo $! $$ >> "$0"; wait', log];
    const args = [CLI, 'check', '--timeout', timeout, '--', ...hangs];
    const child = spawn(process.execPath, args, { env: { ...PLAIN_ENV, TMPDIR: temporary } });
    const exit = once(child, 'exit');
    await eventually(() => existsSync(log) && readFileSync(log).length > 0);
    if (ending === 'Ctrl-C') child.kill('SIGINT');
    assert.equal((await exit)[0], status);
    const pids = readFileSync(log, 'utf8').trim().split(/\s+/);
    await eventually(() => !pids.some(isRunning));
    assert.deepEqual(readdirSync(temporary), []);
  });
}
