#!/usr/bin/env node
import { answer } from './answer.js';

/** @param {string} message */
function fail(message) {
  process.stderr.write(`mutalisk: ${message}\n`);
  process.exitCode = 2;
}

/** @param {string[]} args */
async function main(args) {
  process.stdout.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
    // A reader such as `head` may leave early.
    if (error.code !== 'EPIPE') fail(error.message);
  });
  // `check` is a bundle of its own, which the plain command never loads.
  const { text, status } =
    args[0] === 'check'
      ? await (await import('./check.js')).check(args.slice(1))
      : { text: await answer(args), status: 0 };
  process.exitCode = status;
  process.stdout.write(`${text}\n`);
}

main(process.argv.slice(2)).catch((error) => fail(error.message));
