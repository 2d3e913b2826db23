import type { Plugin } from 'vite';

/** By file in node_modules: the text to replace, and with what. */
export type Mends = Record<string, [string | RegExp, string][]>;

/** Changes packages as they are bundled, and fails the build once a change no longer fits. */
export const mending = (name: string, mends: Mends): Plugin => ({
  name,
  enforce: 'pre',
  transform(code, id) {
    const file = id.split('node_modules/').at(-1)!.split('?')[0];
    return mends[file]?.reduce((mended, [fault, cure]) => {
      const cured = mended.replace(fault, () => cure);
      if (cured === mended) this.error(`${file} no longer holds ${fault}`);
      return cured;
    }, code);
  },
});
