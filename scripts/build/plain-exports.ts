import type { Plugin } from 'vite';

const PURE = /src\/(core|game|editor|draw|formats|print|check)\/(?!.*\.test\.).*\.ts$/;

// V8 gives an object its fast form once it serves as a prototype.
const SETTLE = `
for (const [name, value] of Object.entries(__vite_ssr_exports__))
  if (value !== undefined) Object.defineProperty(__vite_ssr_exports__, name, { value });
for (const name in Object.create(__vite_ssr_exports__));`;

/**
 * Vitest reads each import through a getter, which makes the hot loops about twice as slow.
 * The pure layers never reassign an export, so theirs become plain values once they have loaded.
 */
export const plainExports: Plugin = {
  name: 'clew-plain-exports',
  apply: (_, { mode }) => mode === 'test',
  enforce: 'post',
  transform: (code, id) => (PURE.test(id) ? { code: code + SETTLE, map: null } : undefined),
};
