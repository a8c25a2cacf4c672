// Runs the built command.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'web/dist/cli.cjs');

/** English, and nothing that slows Node's start. */
export const PLAIN_ENV = { PATH: process.env.PATH, LC_ALL: 'C' };

export const mutalisk = (args, input = '', env = {}) =>
  spawnSync(process.execPath, [CLI, ...args], {
    input,
    encoding: 'utf8',
    env: { ...PLAIN_ENV, ...env },
    maxBuffer: 2 ** 28,
  });

/** A folder that goes when the process does. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'mutalisk-test-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
