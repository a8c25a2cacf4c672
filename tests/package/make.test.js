import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { appendFileSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/command.js';
import { copyOfProject, runIn } from '../support/project.js';

function clone() {
  const folder = copyOfProject();
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  return folder;
}

/** With a compiler that always fails, so that a call to it shows. */
const refresh = (folder) => runIn(folder, 'make', '-s', 'fresh', 'EMCC=false');

test('output is rebuilt when content has changed, and only then', () => {
  const folder = clone();
  refresh(folder);
  appendFileSync(join(folder, 'web/lib/index.js'), 'export const added = 1;\n');
  refresh(folder);
  assert.match(readFileSync(join(folder, 'web/dist/index.js'), 'utf8'), /\badded\b/);
  appendFileSync(join(folder, 'c/scv.h'), '\n');
  assert.throws(() => refresh(folder), /wasm\] Error/);
});

test('npm start serves the page on loopback, and prints its address', async (context) => {
  const server = spawn('npm', ['start'], { cwd: clone(), detached: true });
  context.after(() => process.kill(-server.pid));
  let printed = '';
  const address = await new Promise((resolve, reject) => {
    server.on('exit', () => reject(new Error(printed)));
    server.stdout.on('data', (chunk) => {
      printed += chunk;
      const found = printed.match(/http:\/\/127\.0\.0\.1:\d+/);
      if (found) resolve(found[0]);
    });
  });
  assert.match(await (await fetch(address)).text(), /<mutalisk-solver/);
});
