import { languageOf } from '../words/language.js';

/**
 * The language of messages: the value of --lang, or else the locale's.
 * @param {string} [flag]
 * @returns {import('../words/language.js').Language}
 */
export function chooseLanguage(flag) {
  if (flag === undefined) return languageOf(Intl.DateTimeFormat().resolvedOptions().locale) ?? 'en';
  const language = languageOf(flag);
  if (!language) throw new Error('--lang takes ko or en.');
  return language;
}
