/** A short text that changes when the bytes do: 32-bit FNV-1a, in base 36. Stored, so never to change. */
export function checksum(...parts: readonly Uint8Array[]): string {
  let hash = 0x811c_9dc5;
  for (const bytes of parts) {
    for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x0100_0193);
  }
  return (hash >>> 0).toString(36);
}
