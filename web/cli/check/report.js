import { stripVTControlCharacters } from 'node:util';
import { solve } from '../../lib/index.js';
import { planLines } from '../plan-text.js';
import { judgeInput } from './judge.js';
import { STRINGS } from './strings.js';

/** @typedef {import('./judge.js').Failure} Failure */

const SHOWN_LINES = 10;
const SHOWN_CHARACTERS = 2000;

/**
 * The end of a program's output, made safe for a terminal.
 * @param {string} text
 */
function ending(text) {
  const lines = text.trimEnd().slice(-SHOWN_CHARACTERS).split(/\r?\n/);
  const shown = lines.length > SHOWN_LINES ? ['…', ...lines.slice(-SHOWN_LINES)] : lines;
  return stripVTControlCharacters(shown.join('\n')).replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

/**
 * @param {Failure} failure
 * @param {number} tried
 * @param {{ language: import('../../words/language.js').Language, timeout: number }} settings
 */
export function failureText(failure, tried, { language, timeout }) {
  const strings = STRINGS[language];
  const { verdict, cause, hp } = failure;
  const diagnosis = {
    WA: cause && strings.causes[cause],
    RE: strings.crashed(failure.signal ?? failure.status),
    TLE: strings.slow(timeout),
    OLE: strings.endless,
  }[verdict];
  const paragraphs = [
    `${verdict}: ${strings.verdicts[verdict]} (${strings.after(tried)})`,
    `${strings.input}:\n${judgeInput(hp).trimEnd()}`,
    `${strings.expected}:\n${failure.expected}`,
    `${strings.actual}:\n${ending(failure.stdout) || strings.nothing}`,
    failure.stderr.trim() && `${strings.stderr}:\n${ending(failure.stderr)}`,
    diagnosis,
    [...planLines(hp, solve(hp), language)].join('\n'),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

/**
 * @param {Failure | null} failure
 * @param {number} tried
 */
export const resultJson = (failure, tried) =>
  JSON.stringify({
    verdict: failure?.verdict ?? 'AC',
    tried,
    hp: failure?.hp ?? null,
    expected: failure?.expected ?? null,
    actual: failure?.stdout.trim().slice(-SHOWN_CHARACTERS) ?? null,
    stderr: failure?.stderr ?? null,
    cause: failure?.cause ?? null,
  });
