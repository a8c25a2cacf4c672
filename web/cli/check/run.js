// Runs the program under test once, and leaves nothing behind.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { closeSync, fstatSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const OUTPUT_LIMIT = 1_000_000;
/** Judges ignore stderr, so only an endless flood counts against a program. */
const ERROR_LIMIT = 64_000_000;
const ERROR_TAIL = 2000;
const WATCH_MS = 20;

/**
 * @typedef {object} Outcome
 * @property {'TLE' | 'OLE' | undefined} exceeded
 * @property {number | null} status
 * @property {string | null} signal
 * @property {string} stdout
 * @property {string} stderr its end
 */

/** Process groups would open a console window on Windows. */
const GROUPS = process.platform !== 'win32';

/** @type {Set<number>} */
const running = new Set();

/** @param {number} pid */
function kill(pid) {
  try {
    process.kill(GROUPS ? -pid : pid, 'SIGKILL');
  } catch {
    // It has already gone.
  }
}

export function killAll() {
  for (const pid of running) kill(pid);
}

/**
 * A file with no name, so none can be left over. Programs cannot open Node's pipes as /dev/stdin
 * or /dev/stdout, but they can open files.
 */
function namelessFile() {
  const path = join(tmpdir(), `mutalisk-${randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return file;
}

/**
 * @param {number} file
 * @param {number} limit
 */
function tail(file, limit) {
  const { size } = fstatSync(file);
  const bytes = Buffer.alloc(Math.min(size, limit));
  readSync(file, bytes, 0, bytes.length, size - bytes.length);
  return bytes.toString();
}

/**
 * @param {string[]} command
 * @param {number[]} stdio
 * @param {number} timeoutMs
 * @returns {Promise<Outcome>}
 */
function supervise([program, ...args], stdio, timeoutMs) {
  const [, out, err] = stdio;
  const flooded = () => fstatSync(out).size > OUTPUT_LIMIT || fstatSync(err).size > ERROR_LIMIT;
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { stdio, detached: GROUPS }).on('error', reject);
    const { pid } = child;
    if (pid === undefined) return;
    running.add(pid);
    let late = false;
    const watch = setInterval(() => flooded() && kill(pid), WATCH_MS);
    const timer = setTimeout(() => {
      late = true;
      kill(pid);
    }, timeoutMs);
    child.on('exit', (status, signal) => {
      clearInterval(watch);
      clearTimeout(timer);
      kill(pid); // whatever it started
      running.delete(pid);
      const exceeded = flooded() ? 'OLE' : late ? 'TLE' : undefined;
      const [stdout, stderr] = [tail(out, OUTPUT_LIMIT), tail(err, ERROR_TAIL)];
      resolve({ exceeded, status, signal, stdout, stderr });
    });
  });
}

/**
 * Rejects only if the command cannot start.
 * @param {string[]} command
 * @param {string} input
 * @param {number} timeoutMs
 */
export async function run(command, input, timeoutMs) {
  const stdio = [namelessFile(), namelessFile(), namelessFile()];
  try {
    writeSync(stdio[0], input, 0);
    return await supervise(command, stdio, timeoutMs);
  } finally {
    for (const file of stdio) closeSync(file);
  }
}
