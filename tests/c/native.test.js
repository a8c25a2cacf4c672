// Builds the C with the machine's own compiler, and runs the checks in native.c.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { promisify } from 'node:util';
import { ROOT, scratchFolder } from '../support/command.js';

const library = readdirSync(join(ROOT, 'c')).filter((name) => /(?<!exports)\.c$/.test(name));

function compile(...flags) {
  const program = join(scratchFolder(), 'native');
  const sources = ['tests/c/native.c', ...library.map((name) => `c/${name}`)];
  const strict = ['-std=c11', '-O2', '-Wall', '-Wextra', '-Wpedantic', '-Werror', '-Ic'];
  execFileSync(process.env.CC ?? 'cc', [...strict, ...flags, ...sources, '-o', program], {
    cwd: ROOT,
  });
  return async (...args) => Number((await promisify(execFile)(program, args)).stdout);
}

const walk = async (run, total) => {
  const [even, odd] = await Promise.all(['0', '1'].map((half) => run('walk', total, half)));
  return even + odd;
};

describe('under ASan and UBSan', { concurrency: 2 }, () => {
  const run = compile('-fsanitize=address,undefined', '-fno-sanitize-recover=all');
  test('all methods agree on every triple', async () =>
    assert.equal(await run('triples'), 61 ** 3));
  test('nothing overflows at the limits', async () => assert.equal(await run('limits'), 193));
  test('bad input gives the named codes', async () => assert.equal(await run('errors'), 4));
  test('every army of total HP up to 45', async () => assert.equal(await walk(run, '45'), 540_634));
});

test('every army of total HP up to 65 has a legal plan and a valid proof', async () => {
  assert.equal(await walk(compile(), '65'), 14_320_696);
});
