import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { basename } from 'node:path';
import { ROOT, scratchFolder } from './command.js';

export const runIn = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });

/** The working tree as a fresh clone would have it: new file times, and nothing installed. */
export function copyOfProject() {
  const folder = scratchFolder();
  cpSync(ROOT, folder, {
    recursive: true,
    filter: (path) => !['.git', 'node_modules'].includes(basename(path)),
  });
  return folder;
}
