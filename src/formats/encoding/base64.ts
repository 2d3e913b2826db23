import { strFromU8, strToU8 } from 'fflate';
import { InputError } from '../../core/errors.ts';
import { say } from '../../messages/phrase.ts';

/** Bytes as letters, digits, `-` and `_`, which stand in a link unescaped. */
export function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @throws InputError where the text is not base64. */
export function fromBase64Url(text: string): Uint8Array {
  try {
    return strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
  } catch {
    throw new InputError(say.stored.notBase64());
  }
}
