// What was typed lasts as long as the browser's tab does. A browser may refuse storage, or have too little for a trace.

export function keep(key: string, value: unknown): void {
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // It is then only not kept.
  }
}

export function kept<Value>(key: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
