import program from '@jsquash/webp/codec/dec/webp_dec.wasm?url&inline';
import decodeWebp, { init } from '@jsquash/webp/decode.js';
import { InputError } from '../../../../core/errors.ts';
import { say } from '../../../../messages/phrase.ts';
import { fromBase64Url } from '../../../encoding/base64.ts';
import type { Pixels } from '../reading.ts';

export async function decode(file: Uint8Array): Promise<Pixels> {
  // The extended header, VP8X, has a flag for animation.
  if (file[15] === 0x58 && file[20] & 2) throw new InputError(say.pictureFiles.animated());
  const code = fromBase64Url(program.slice(program.indexOf(',') + 1));
  // A fresh instance for each file, as one that has failed stays broken.
  await init(await WebAssembly.compile(code as BufferSource));
  return decodeWebp(new Uint8Array(file).buffer);
}
