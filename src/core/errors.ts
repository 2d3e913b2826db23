/** Input that Clew refuses. The message is one line, fit to show to whoever gave the input. */
export class InputError extends Error {
  override name = 'InputError';
}

const LONGEST_QUOTE = 40;

/** Somebody's text, made short and free of control characters, to stand in a message. */
export function quote(text: string): string {
  const shown = text.slice(0, LONGEST_QUOTE).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\ufffd');
  return `"${shown}${text.length > LONGEST_QUOTE ? '…' : ''}"`;
}

/** A count with its thousands grouped, the same in every locale. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A count with its noun: `1 move`, `1,204 moves`. */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}
