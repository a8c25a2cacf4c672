// <mutalisk-solver>: holds the state and redraws. See docs/element.md.
import { render } from 'lit-html';
import { minAttacks } from '../lib/solve.js';
import { perArmy } from './context.js';
import { fromText } from './entry.js';
import { frame } from './frame.js';
import { handleKeys } from './keys.js';
import { createPlayer } from './player.js';
import { DEFAULT_HP, readSettings, SETTINGS } from './settings.js';
import { en } from './strings/en.js';
import { ko } from './strings/ko.js';
import { adoptStyles } from './styles/index.js';

const attacksOrNull = perArmy((hp) => {
  try {
    return minAttacks(hp);
  } catch {
    return null; // The army is valid, so the host has blocked WebAssembly.
  }
});

/** @type {typeof HTMLElement} */
const Base = globalThis.HTMLElement ?? class {};

export class MutaliskSolver extends Base {
  static observedAttributes = SETTINGS;

  #root = this.attachShadow({ mode: 'open' });
  #entry = fromText(DEFAULT_HP, false);
  #darkScheme = matchMedia('(prefers-color-scheme: dark)');
  #hostLanguage = new MutationObserver(() => this.#draw());
  #redraw = () => this.#draw();
  #revealed = false;
  #hinted = false;
  #writing = false;
  #player = createPlayer(this.#root, (changes) => this.#set(changes));

  constructor() {
    super();
    handleKeys(this.#root);
  }

  /** The fewest attacks, or null while the input is not an army. */
  get attacks() {
    return this.#entry.hp ? attacksOrNull(this.#entry.hp) : null;
  }

  connectedCallback() {
    adoptStyles(this.#root);
    this.#darkScheme.addEventListener('change', this.#redraw);
    this.#hostLanguage.observe(this.ownerDocument.documentElement, { attributeFilter: ['lang'] });
    this.#draw();
  }

  disconnectedCallback() {
    this.#darkScheme.removeEventListener('change', this.#redraw);
    this.#hostLanguage.disconnect();
    this.#player.pause();
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} value
   */
  attributeChangedCallback(name, before, value) {
    if (this.#writing || (before === value && name !== 'hp')) return;
    if (name === 'hp' && value !== this.#entry.text) {
      this.#entry = fromText(value ?? DEFAULT_HP, false);
      this.#revealed = false;
    }
    if (name === 'spoiler') this.#revealed = false;
    if (name === 'hp' || name === 'view') this.#player.pause();
    // Attributes arrive one by one as the element is upgraded, before it has styles.
    if (this.#root.hasChildNodes()) this.#draw();
  }

  /** @param {import('./settings.js').Changes} changes */
  #set(changes) {
    this.#writing = true;
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) this.removeAttribute(name);
      else this.setAttribute(name, String(value));
    }
    this.#writing = false;
    this.#hinted = false;
    this.#player.pause();
    this.#draw();
  }

  /**
   * @param {import('./entry.js').Entry} entry
   * @param {string} [focus] a selector
   */
  #edit(entry, focus) {
    this.#entry = entry;
    this.#revealed = false;
    this.#set({ hp: entry.text, step: null, moves: null });
    if (focus) this.#find(focus)?.focus();
    const { attacks } = this;
    const detail = {
      attacks,
      // Copied only if a listener asks: an army can be large.
      get hp() {
        return entry.hp ? Array.from(entry.hp) : null;
      },
    };
    this.dispatchEvent(new CustomEvent('change', { detail, bubbles: true, composed: true }));
  }

  /** @param {string} selector */
  #find(selector) {
    return /** @type {HTMLElement | null} */ (this.#root.querySelector(selector));
  }

  #draw() {
    const { view, theme, spoiler, ...settings } = readSettings(this);
    const dark = theme === 'auto' ? this.#darkScheme.matches : theme === 'dark';
    const focused = this.#root.activeElement;
    /** @type {import('./context.js').Surroundings} */
    const surroundings = {
      ...settings,
      t: { en, ko }[settings.language],
      playing: this.#player.isPlaying(),
      concealed: spoiler && !this.#revealed,
      hinted: this.#hinted,
      set: (changes) => this.#set(changes),
      edit: (entry, focus) => this.#edit(entry, focus),
      togglePlaying: () => {
        this.#player.toggle();
        this.#draw();
      },
      reveal: () => {
        this.#revealed = true;
        this.#draw();
      },
      hint: () => {
        this.#hinted = true;
        this.#draw();
      },
    };
    render(
      frame(surroundings, { entry: this.#entry, attacks: this.attacks, view, dark }),
      this.#root,
    );
    // If what had the focus is gone, the keyboard stays inside the widget.
    if (focused && !focused.isConnected) this.#find('.panel')?.focus({ preventScroll: true });
  }
}
