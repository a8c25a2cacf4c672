export type Army = readonly number[] | Int8Array | Uint8Array | Uint8ClampedArray | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;
/**
 * @typedef {readonly number[] | Int8Array | Uint8Array | Uint8ClampedArray | Int16Array
 *   | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array} Army
 */
/**
 * @param {unknown} value
 * @returns {value is number}
 */
export declare const isHp: (value: unknown) => value is number;
/**
 * @param {unknown} value
 * @returns {value is Army}
 */
export declare const isList: (value: unknown) => value is Army;
/**
 * @param {unknown} value one that `isHp` refuses
 * @param {number} [index]
 */
export declare function hpError(value: unknown, index?: number): import("./errors.js").InputError;
/**
 * The army in a call's arguments: one list, or loose numbers. Its values are not checked yet.
 * @param {unknown[]} args
 * @returns {Army}
 */
export declare function armyIn(args: unknown[]): Army;
/**
 * An army within the judge's limits, with 0 for each missing SCV.
 * @param {Army} hp
 * @returns {[number, number, number]}
 */
export declare function judgeTriple(hp: Army): [number, number, number];
