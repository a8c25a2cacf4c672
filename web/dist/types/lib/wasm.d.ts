export type Army = import('./validate.js').Army;
export type Exports = Record<string, (...args: number[]) => number>;
/** The bytes are kept as hex, which gzips a sixth smaller than base64 does. */
export declare function wasmBytes(): Uint8Array<ArrayBuffer>;
/** The exports, compiled on first use so that importing cannot fail. */
export declare const wasm: () => Exports;
/** @param {Army} hp */
export declare const armyAttacks: (hp: Army) => number;
/**
 * A shortest plan in C's layout, for `unpackPlan` and `followPlan`.
 * @param {Army} hp
 */
export declare function packedPlan(hp: Army): Int32Array<ArrayBuffer>;
/** @param {Int32Array} packed */
export declare function unpackPlan(packed: Int32Array): {
    targets: number[];
    times: number;
}[];
/**
 * The army after some attacks of its plan, and the next attack's targets.
 * @param {Army} hp
 * @param {Int32Array} packed
 * @param {number} attacks
 */
export declare function followPlan(hp: Army, packed: Int32Array, attacks: number): {
    hp: Int32Array<ArrayBuffer>;
    targets: number[];
};
/**
 * The army after at most `limit` greedy attacks, how many were made, and the next one's targets.
 * @param {Army} hp
 * @param {number} limit
 */
export declare function playGreedy(hp: Army, limit: number): {
    hp: Int32Array<ArrayBuffer>;
    targets: number[];
    attacks: number;
};
/**
 * The number of greedy's first attack that is not optimal, or 0 if none of the first `limit` is.
 * @param {Army} hp
 * @param {number} limit
 */
export declare const greedyMistake: (hp: Army, limit: number) => number;
/**
 * C's MutaliskProof, or null for an army that needs no attack.
 * @param {Army} hp
 */
export declare function rawProof(hp: Army): {
    attacks: number;
    prices: number[];
    price: {
        needed: number;
        available: number;
    };
    kind: number;
    reason: {
        needed: number;
        available: number;
    };
    largest: number[];
} | null;
/**
 * The cheapest nines, threes and ones that destroy one SCV, or null if `attacks` hits cannot.
 * @param {number} hp
 * @param {{ attacks: number, prices: number[] }} proof
 */
export declare function cheapestKill(hp: number, { attacks, prices }: {
    attacks: number;
    prices: number[];
}): {
    hits: number[];
    cost: number;
} | null;
/** @param {[number, number, number]} triple */
export declare function search(triple: [number, number, number]): {
    attacks: number;
    layers: {
        fresh: number;
        repeated: number;
        states: Uint8Array<ArrayBuffer>;
    }[];
    path: number[][];
};
