// `mutalisk check`: finds an input on which a program is wrong. See docs/check.md.
import { constants } from 'node:os';
import { hardInputs } from './check/hard-inputs.js';
import { firstFailure, shrink } from './check/hunt.js';
import { allInputs, judgeInputs } from './check/inputs.js';
import { judge, judgeInput } from './check/judge.js';
import { readOptions } from './check/options.js';
import { progressBar } from './check/progress.js';
import { failureText, resultJson } from './check/report.js';
import { killAll, run } from './check/run.js';
import { STRINGS } from './check/strings.js';

/** @typedef {ReturnType<typeof readOptions>} Options */

/**
 * @param {Options} options
 * @returns {import('./check/hunt.js').Trial}
 */
const trialOf =
  ({ command, timeout, language }) =>
  async (hp) => {
    const outcome = await run(command, judgeInput(hp), 1000 * timeout).catch((error) => {
      if (!error.syscall?.startsWith('spawn')) throw error;
      throw new Error(STRINGS[language].cannotStart(JSON.stringify(command[0]), error.code));
    });
    return judge(hp, outcome);
  };

/** @param {Options} options */
async function hunt(options) {
  const inputs = options.all ? allInputs() : options.hard ? hardInputs() : judgeInputs();
  const bar = progressBar(inputs.length, STRINGS[options.language].timeLeft);
  // Programs run in process groups of their own, which the terminal's signals do not reach.
  process.on('exit', killAll);
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'])) {
    process.on(signal, () => {
      bar.clear();
      process.exit(128 + constants.signals[signal]);
    });
  }
  const trial = trialOf(options);
  const found = firstFailure(inputs, trial, options.jobs, bar.update);
  const { tried, failure } = await found.finally(bar.clear);
  return { tried, failure: failure && (await shrink(failure, trial)) };
}

/**
 * @param {string[]} args
 * @returns {Promise<{ text: string, status: number }>}
 */
export async function check(args) {
  const options = readOptions(args);
  const strings = STRINGS[options.language];
  if (options.help) return { text: strings.help, status: 0 };
  const { tried, failure } = await hunt(options);
  const status = failure ? 1 : 0;
  if (options.json) return { text: resultJson(failure, tried), status };
  if (failure) return { text: failureText(failure, tried, options), status };
  const passed = options.all ? 'passedAll' : options.hard ? 'passedHard' : 'passed';
  return { text: strings[passed](tried), status };
}
