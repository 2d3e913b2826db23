import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { slug } from 'github-slugger';
import MarkdownIt from 'markdown-it';
import anchor from 'markdown-it-anchor';
import type { Plugin } from 'vite';

const FOLDER = 'manual';

/** What the pages use besides their pictures: its name in the manual, and its source. */
const SHARED = {
  'manual.css': 'scripts/build/manual.css',
  'inter.woff2': 'node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  'LICENSE.txt': 'LICENSE',
};

// Headings get the ids that GitHub gives them, so one link serves both places.
const markdown = new MarkdownIt().use(anchor, { slugify: slug, tabIndex: false });

/** Where a file of the repository, or a link to one, lies in the manual. */
const published = (path: string): string =>
  path
    .replace(/^((\.\.\/)*)README\.md/, '$1index.md')
    .replace(/^([^:#]+)\.md(?=#|$)/, '$1.html')
    .replace(/^((\.\.\/)*LICENSE)$/, '$1.txt');

markdown.normalizeLink = published;

function pageOf(source: string, policy: string): string {
  const body = markdown
    .render(readFileSync(source, 'utf8'))
    // The security policy forbids inline styles.
    .replace(/(<t[hd]) style="text-align:/g, '$1 class="')
    .replace(/<table>[^]*?<\/table>/g, '<div class="scrolling" tabindex="0">$&</div>');
  const heading = /<h1.*?>(.*)<\/h1>/.exec(body)![1].replace(/<.*?>/g, '');
  const top = posix.relative(posix.dirname(source), '.') || '.';
  const [language, manual] = source.includes('zh-CN') ? ['zh-CN', '手册'] : ['en', 'Manual'];
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${heading === 'Clew' ? manual : heading} · Clew</title>
<link rel="icon" href="${top}/../icon.svg">
<link rel="stylesheet" href="${top}/manual.css">
<nav><a href="${top}/../">clew</a> <a href="${top}/index.html#manual">${manual}</a></nav>
<main>
${body}</main>
</html>
`;
}

/** Every file of the manual, by its path in the site. The folders are those of the repository. */
export function manualFiles(policy: string): Map<string, string | Buffer> {
  const docs = readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .map((name) => `docs/${name.replaceAll('\\', '/')}`)
    .filter((path) => posix.extname(path));
  const files = new Map<string, string | Buffer>();
  for (const source of ['README.md', 'README.zh-CN.md', 'CHANGELOG.md', ...docs]) {
    const content = source.endsWith('.md') ? pageOf(source, policy) : readFileSync(source);
    files.set(`${FOLDER}/${published(source)}`, content);
  }
  for (const [name, source] of Object.entries(SHARED)) {
    files.set(`${FOLDER}/${name}`, readFileSync(source));
  }
  return files;
}

/** Publishes the README and docs/ as plain pages beside the game, also under `npm start`. */
export const manual = (policy: string): Plugin => ({
  name: 'clew-manual',
  generateBundle() {
    for (const [fileName, source] of manualFiles(policy)) {
      this.emitFile({ type: 'asset', fileName, source });
    }
  },
  configureServer({ middlewares }) {
    middlewares.use(`/${FOLDER}`, ({ url }, response, next) => {
      const content = manualFiles(policy).get(`${FOLDER}${url}`);
      if (!content) return next();
      // A browser tells the other kinds of file by their content.
      if (url!.endsWith('.css')) response.setHeader('Content-Type', 'text/css');
      if (url!.endsWith('.svg')) response.setHeader('Content-Type', 'image/svg+xml');
      response.end(content);
    });
  },
});
