import { html, nothing } from 'lit-html';

/**
 * A message in place of a view.
 * @param {string} text
 * @param {import('lit-html').TemplateResult[]} [buttons]
 * @param {'alert'} [role]
 */
export const notice = (text, buttons = [], role = undefined) =>
  html`<div class="notice"><p role=${role ?? nothing}>${text}</p><div class="controls">${buttons}</div></div>`;
