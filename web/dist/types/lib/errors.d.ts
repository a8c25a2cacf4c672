/**
 * @typedef {object} Details
 * @property {string} [value] the offending value, shortened and safe to print
 * @property {number} [index] its position in the army, from 0
 * @property {number} [found] how many values followed the count
 *
 * @typedef {keyof typeof MESSAGES} ErrorCode
 * @typedef {Error & Details & { code: ErrorCode }} InputError
 */
export type Details = {
    /**
     * the offending value, shortened and safe to print
     */
    value?: string;
    /**
     * its position in the army, from 0
     */
    index?: number;
    /**
     * how many values followed the count
     */
    found?: number;
};
export type ErrorCode = keyof typeof MESSAGES;
export type InputError = Error & Details & {
    code: ErrorCode;
};
/**
 * The offending value, with its SCV if that is known.
 * @param {Details} details
 */
export declare const subject: ({ value, index }: Details) => string | undefined;
/** @satisfies {Record<string, (details: Details) => string>} */
declare const MESSAGES: {
    empty: () => string;
    'not-an-army': ({ value }: Details) => string;
    'not-text': ({ value }: Details) => string;
    'not-a-number': (details: Details) => string;
    fraction: (details: Details) => string;
    'out-of-range': (details: Details) => string;
    'too-many': () => string;
    'count-mismatch': ({ value, found }: Details) => string;
    thousands: ({ value }: Details) => string;
    'judge-limit': (details: Details) => string;
};
/**
 * Names any value without running its code or passing on control characters.
 * @param {unknown} value
 */
export declare function show(value: unknown): string;
/**
 * @param {ErrorCode} code
 * @param {Details} [details]
 * @returns {InputError}
 */
export declare function inputError(code: ErrorCode, details?: Details): InputError;
/**
 * @param {unknown} error
 * @returns {error is InputError}
 */
export declare const isInputError: (error: unknown) => error is InputError;
export {};
