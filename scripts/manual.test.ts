import { existsSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { manualFiles } from './build/manual.ts';

const files = manualFiles('');
const pages = [...files].filter(([path]) => path.endsWith('.html')) as [string, string][];
const found = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), (m) => m[1]);

it('has no link to a page, heading or picture that is missing', () => {
  const site = 'https://example.org/clew/';
  const links = pages.flatMap(([path, html]) =>
    found(html.split('<main>')[1], / (?:href|src)="(.*?)"/g)
      .filter((link) => !link.startsWith('https:'))
      .map((link) => ({ path, link, to: new URL(link, site + path) })),
  );
  const broken = links.filter(({ to }) => {
    const target = files.get(to.href.slice(site.length).split('#')[0]);
    const id = decodeURIComponent(to.hash.slice(1));
    return !target || (id && !target.includes(` id="${id}"`));
  });
  expect(links.length).toBeGreaterThan(100);
  expect(broken.map(({ path, link }) => `${path}: ${link}`)).toEqual([]);
});

it('has no inline style, which the security policy would block', () => {
  expect(pages.filter(([, html]) => / style="/.test(html)).map(([path]) => path)).toEqual([]);
});

it('lists every page in the README', () => {
  const listed = found(files.get('manual/index.html') as string, /"docs\/([\w-]+)\.html"/g);
  const all = found(readdirSync('docs').join('\n'), /^(.*)\.md$/gm);
  expect(new Set(listed)).toEqual(new Set(all));
});

it('names only source files and folders that exist', () => {
  const html = pages.map(([, page]) => page).join('');
  const paths = found(html, /<code>((?:src|scripts|e2e|bench|programs)\/[a-z\d/.-]*)<\/code>/g);
  expect(paths.length).toBeGreaterThan(10);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});
