// The package's public API: docs/api.md.

/**
 * @typedef {import('./validate.js').Army} Army
 * @typedef {import('./solve.js').Solution} Solution
 * @typedef {import('./solve.js').Run} Run
 * @typedef {import('./solve.js').Proof} Proof
 * @typedef {import('./proof.js').Reason} Reason
 * @typedef {import('./errors.js').InputError} InputError
 */

export { parseInput } from './parse.js';
export { minAttacks, solve } from './solve.js';
export { solveBySearch, solveByTable, tableSlice } from './taught.js';
