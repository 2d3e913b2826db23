import { transfer } from 'comlink';

/** Copying this many bytes takes a small part of a frame. */
const SLICE = 2 ** 21;

/** Whether copying a value in one go, as a message or the database does, would hold up the page. */
export function isBulky(value: unknown): boolean {
  if (isRecord(value)) return Object.values(value).some(isBulky);
  return isCells(value) && value.byteLength > SLICE;
}

/** A value for a worker. Its large arrays are copied a slice at a time, and the copies handed over. */
export async function handOver<Value>(value: Value): Promise<Value> {
  const buffers: ArrayBuffer[] = [];
  const copy = async (part: unknown): Promise<unknown> => {
    if (!isBulky(part)) return part;
    if (isCells(part)) {
      const bytes = await copyBytes(new Uint8Array(part.buffer, part.byteOffset, part.byteLength));
      buffers.push(bytes.buffer);
      return part instanceof Uint16Array ? new Uint16Array(bytes.buffer) : bytes;
    }
    const entries = [];
    for (const [name, each] of Object.entries(part!)) entries.push([name, await copy(each)]);
    return Object.fromEntries(entries);
  };
  return isBulky(value) ? transfer((await copy(value)) as Value, buffers) : value;
}

async function copyBytes(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const copy = new Uint8Array(bytes.length);
  for (let at = 0; at < bytes.length; at += SLICE) {
    // A hidden page's timers are slow, and it has no frames to keep.
    if (!document.hidden) await new Promise((resume) => setTimeout(resume));
    copy.set(bytes.subarray(at, at + SLICE), at);
  }
  return copy;
}

function isRecord(value: unknown): value is object {
  return value?.constructor === Object;
}

function isCells(value: unknown): value is Uint8Array | Uint16Array {
  return value instanceof Uint8Array || value instanceof Uint16Array;
}
