import type { Choice } from "@time/instant";

/** Why there is no answer. `field` is the dotted path of the input at fault, if one is. A `TimeError` is one too. */
export interface Fault {
  readonly message: string;
  readonly code?: string;
  readonly field?: string;
  readonly choices?: readonly Choice[] | undefined;
}

/** A fault in asking the service. */
export const requestError = (fault: Fault): Error & Fault => Object.assign(new Error(fault.message), fault);
