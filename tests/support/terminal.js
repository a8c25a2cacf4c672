import { execFile } from 'node:child_process';
import { PLAIN_ENV } from './command.js';

/** What a command prints when `script` gives it a terminal that nobody types on. */
export function inTerminal(command) {
  const line = command.map((word) => `'${word}'`).join(' ');
  const args =
    process.platform === 'darwin' ? ['-q', '/dev/null', ...command] : ['-qc', line, '/dev/null'];
  return new Promise((resolve) => {
    execFile('script', args, { env: PLAIN_ENV, timeout: 60_000 }, (_, stdout) => resolve(stdout));
  });
}
