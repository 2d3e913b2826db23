import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** The web's standard decode: UTF-8, unless a byte order mark says UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
