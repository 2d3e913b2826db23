import { readFileSync } from 'node:fs';
import license, { type Dependency } from 'rollup-plugin-license';
import type { Plugin } from 'vite';

const read = (path: string): string => readFileSync(path, 'utf8');

/** By name. It starts with what is shipped without being imported as script. */
const notices = new Map([
  ['Inter', read('node_modules/@fontsource-variable/inter/LICENSE')],
  ['Gelasio, whose letters make the logo', read('scripts/build/gelasio-licence.txt')],
  ['Workbox', read('node_modules/workbox-core/LICENSE')],
  ['Vite', read('node_modules/vite/LICENSE.md').split(/^# .*/m)[1]],
]);

function noticeOf({ name, licenseText, noticeText }: Dependency): string {
  if (name === 'seedrandom')
    return read('node_modules/seedrandom/README.md').split(/LICENSE \(MIT\)\s+-+/)[1];
  if (!licenseText) throw new Error(`${name} has no licence file: add its notice here.`);
  return `${licenseText}\n${noticeText ?? ''}`;
}

/** Notes the packages in one bundle: the page's, or a worker's. */
export const gatherLicences = (): Plugin =>
  license({
    thirdParty: {
      output(packages) {
        for (const each of packages) notices.set(each.name!, noticeOf(each));
      },
    },
  }) as Plugin;

export const writeLicences: Plugin = {
  name: 'clew-licences',
  enforce: 'post',
  generateBundle() {
    const others = [...notices].sort(([one], [other]) => one.localeCompare(other, 'en'));
    const sections = [['Clew', read('LICENSE')], ...others].map(
      ([name, text]) => `${name}\n${'='.repeat(name.length)}\n\n${text.trim()}\n`,
    );
    // The byte order mark names the encoding, which many hosts do not.
    this.emitFile({
      type: 'asset',
      fileName: 'licenses.txt',
      source: `\ufeff${sections.join('\n\n')}`,
    });
  },
};
