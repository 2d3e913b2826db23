import { mending, type Mends } from './mending.ts';

const mends: Mends = {
  'omggif/omggif.js': [
    // It would print on standard output, and give half a picture.
    ['console.log("Warning, gif stream shorter', 'throw new Error("gif stream shorter'],
    ['console.log("Warning, gif stream longer', 'throw new Error("gif stream longer'],
    // Damaged codes can form a ring, which it would follow for ever.
    ['++chase_length;', 'if (++chase_length > 4096) throw new Error("gif codes form a ring");'],
  ],
  // A bundler could not tell that this table is of no use to a program without pictures.
  'fast-png/lib/helpers/crc.js': [
    ['const crcTable = [];', 'const crcTable = /* @__PURE__ */ (() => { const crcTable = [];'],
    ['const initialCrc', 'return crcTable; })();\nconst initialCrc'],
  ],
  // A browser has no Buffer.
  'bmp-ts/dist/esm/decoder.js': [['Buffer.alloc(', 'new Uint8Array(']],
  // The program is handed in, and this would bundle a second copy.
  '@jsquash/webp/codec/dec/webp_dec.js': [['new URL("webp_dec.wasm",import.meta.url).href', '""']],
};

/** Makes the picture decoders safe on damaged files, and fit for a browser. */
export const mendDecoders = mending('clew-mend-decoders', mends);
