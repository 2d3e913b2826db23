import { strToU8 } from 'fflate';

/** The 32-bit FNV-1a hash of some bytes or costs, in base 36. Links and saves hold it: never change it. */
export function checksum(...parts: readonly (Uint8Array | Uint16Array)[]): string {
  let hash = 0x811c_9dc5;
  for (const bytes of parts) {
    for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x0100_0193);
  }
  return (hash >>> 0).toString(36);
}

/** Appends a text's checksum, so it also never ends in a sign that chat programs drop. */
export function signed(body: string): string {
  return `${body}.${checksum(strToU8(body))}`;
}
