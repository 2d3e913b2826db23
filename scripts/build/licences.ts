import { readFileSync } from 'node:fs';
import license, { type Dependency } from 'rollup-plugin-license';
import type { Plugin } from 'vite';

const read = (path: string): string => readFileSync(path, 'utf8');

const headingOf = (path: string): string =>
  /^(\/\/.*\n)+|^[^]*?\*\/[^]*?\*\//.exec(read(`node_modules/${path}`))![0];
const licenceOf = (name: string): string => read(`node_modules/${name}/LICENSE`);

type Notices = Record<string, string>;

/** What the site ships without importing it as script. */
export const siteNotices: Notices = {
  'Gelasio, whose letters make the logo': read('scripts/build/gelasio-licence.txt'),
  Workbox: licenceOf('workbox-core'),
  Vite: read('node_modules/vite/LICENSE.md').split(/^# .*/m)[1],
};

/** For the packages that keep a notice elsewhere than in a licence file. */
const ELSEWHERE: Record<string, () => string> = {
  omggif: () => headingOf('omggif/omggif.js'),
};

/** The work of others that a package has built into its own files. */
const WITHIN: Record<string, () => Notices> = {
  pdfkit: () => ({
    '@noble/ciphers, in pdfkit': licenceOf('@noble/ciphers'),
    '@noble/hashes, in pdfkit': licenceOf('@noble/hashes'),
  }),
  'jpeg-js': () => ({ 'The decoder of jpeg-js': headingOf('jpeg-js/lib/decoder.js') }),
  '@jsquash/webp': () => ({
    'libwebp, in @jsquash/webp': read('node_modules/@jsquash/webp/codec/LICENSE.codec.md'),
  }),
};

/** By name. */
const notices: Notices = {
  Inter: licenceOf('@fontsource/inter'),
  'seedrandom, whose Tyche-i makes the random numbers': read(
    'scripts/build/seedrandom-licence.txt',
  ),
};

function noticeOf({ name, licenseText, noticeText }: Dependency): string {
  if (name! in ELSEWHERE) return ELSEWHERE[name!]();
  if (!licenseText) throw new Error(`${name} has no licence file: add its notice here.`);
  return `${licenseText}\n${noticeText ?? ''}`;
}

/** Notes the packages in one bundle: the page's, a worker's or the library's. */
export const gatherLicences = (): Plugin =>
  license({
    thirdParty: {
      output(packages) {
        for (const each of packages) {
          if (each.name!.startsWith('@fontsource')) continue;
          Object.assign(notices, { [each.name!]: noticeOf(each) }, WITHIN[each.name!]?.());
        }
      },
    },
  }) as Plugin;

export const writeLicences = (more: Notices = {}): Plugin => ({
  name: 'clew-licences',
  enforce: 'post',
  generateBundle() {
    const others = Object.entries({ ...notices, ...more }).sort(([one], [other]) =>
      one.localeCompare(other, 'en'),
    );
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
});
