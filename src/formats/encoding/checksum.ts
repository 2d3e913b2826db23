import { strToU8 } from 'fflate';
import { atOnce, inSlices, type Sliced } from '../../core/slices.ts';

type Part = Uint8Array | Uint16Array;

/** The 32-bit FNV-1a hash of some bytes or costs, in base 36. Links and saves hold it: never change it. */
export function checksum(...parts: readonly Part[]): string {
  return atOnce(slicedChecksum(...parts));
}

export function* slicedChecksum(...parts: readonly Part[]): Sliced<string> {
  let hash = 0x811c_9dc5;
  for (const part of parts)
    yield* inSlices(part.length, (first, end) => (hash = mix(hash, part.subarray(first, end))));
  return (hash >>> 0).toString(36);
}

function mix(hash: number, bytes: Part): number {
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x0100_0193);
  return hash;
}

/** Appends a text's checksum, so it also never ends in a sign that chat programs drop. */
export function signed(body: string): string {
  return `${body}.${checksum(strToU8(body))}`;
}
