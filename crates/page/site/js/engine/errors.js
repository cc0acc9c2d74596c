// The two ways in which a question can fail.

/** @import {Fault} from "../types.js" */

/** The engine has replied with an error: bad input, or a fault of its own. */
export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.text);
    this.fault = fault;
  }
}

/** The engine has not replied, which says nothing about the question. */
export class Unreachable extends Error {}

/** @param {unknown} error Whether it shows that the question was at fault. */
export const isBadInput = (error) =>
  error instanceof Refusal && !["internal", "busy", "too_slow"].includes(error.fault.code);
