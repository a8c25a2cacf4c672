import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { chooseLanguage } from '../locale.js';
import { STRINGS } from './strings.js';

const OPTIONS = /** @type {const} */ ({
  all: { type: 'boolean' },
  hard: { type: 'boolean' },
  json: { type: 'boolean' },
  timeout: { type: 'string' },
  jobs: { type: 'string' },
  lang: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
});

/** @param {string[]} args */
export function readOptions(args) {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const language = chooseLanguage(values.lang);
  const strings = STRINGS[language];
  const timeout = Number(values.timeout?.replace(/s$/, '') ?? 2);
  const jobs = Number(values.jobs ?? Math.min(availableParallelism(), 256));
  if (!(timeout > 0 && timeout <= 3600)) throw new Error(strings.badTimeout);
  if (!(Number.isInteger(jobs) && jobs >= 1 && jobs <= 256)) throw new Error(strings.badJobs);
  if (values.all && values.hard) throw new Error(strings.allAndHard);
  if (!positionals[0] && !values.help) throw new Error(strings.noCommand);
  return { ...values, command: positionals, language, timeout, jobs };
}
