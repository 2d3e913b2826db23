import type { Plugin } from 'vite';

/** By file in node_modules: the text to replace, and with what. */
export type Mends = Record<string, [string, string][]>;

/** Changes packages as they are bundled, and fails the build once a change no longer fits. */
export const mending = (name: string, mends: Mends): Plugin => ({
  name,
  enforce: 'pre',
  transform(code, id) {
    const file = id.split('node_modules/').at(-1)!.split('?')[0];
    return mends[file]?.reduce((mended, [fault, cure]) => {
      if (!mended.includes(fault)) this.error(`${file} no longer holds ${fault}`);
      return mended.replace(fault, cure);
    }, code);
  },
});
