import type { Plugin } from 'vite';

/**
 * Writes the package's entry, which holds no code. As `sideEffects` in package.json allows, a
 * bundler then skips library.js, and all that it may load, unless a program imports from it.
 */
export const lightEntry: Plugin = {
  name: 'clew-light-entry',
  generateBundle(_, bundle) {
    // A file whose constants were all inlined is still imported, for nothing, and esbuild warns of that.
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk') file.code = file.code.replace(/^import "\.\/.*";\n/gm, '');
    }
    const light = bundle['light.js'];
    if (light.type !== 'chunk') return;
    const source = `export { ${light.exports.join(', ')} } from './light.js';\nexport * from './library.js';\n`;
    this.emitFile({ type: 'asset', fileName: 'index.js', source });
  },
};
