const faults = /* @__PURE__ */ new WeakSet<object>();

/** Notes that an error came from the app's own `turn`, `clock` or `held`, or from the guard, and gives it back to be thrown. */
export function markAsSetupFault(thrown: unknown): object {
  const error = Object(thrown) === thrown ? (thrown as object) : new Error(String(thrown));
  faults.add(error);
  return error;
}

/** Whether an error is the programmer's to mend, so that it must not be handed to the model as a tool's failure. */
export function isSetupFault(error: unknown): boolean {
  return faults.has(error as object);
}
