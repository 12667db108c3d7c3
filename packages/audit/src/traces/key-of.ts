/** A 53-bit key for a text, after the key of what came before it: two multiplicative hashes, side by side. */
export function keyOf(text: string, before = 0): number {
  let low = before | 0;
  let high = (before / 2 ** 32) | 0;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) + 1 : 0x10001;
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high + code + (low >>> 15), 0x9e3779b1);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}
