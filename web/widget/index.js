// Registers <mutalisk-solver>, wherever there is a DOM and no earlier copy has.
import { MutaliskSolver } from './element.js';

if (globalThis.customElements && !customElements.get('mutalisk-solver')) {
  customElements.define('mutalisk-solver', MutaliskSolver);
}

export { MutaliskSolver };
