/** What `process.exitCode` is set to when not all is well. */
export const EXIT_STATUS = {
  /** The answer is no: an invalid claim, a refused window, or a call that is not exact. */
  no: 1,
  /** There is no answer: the input or the usage was bad. */
  badInput: 2,
  /** The output's reader left before all was judged. A shell reports the same for a program that SIGPIPE ends. */
  cutShort: 141,
} as const;
