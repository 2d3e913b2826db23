import type { Plugin } from 'vite';
import { OLDEST } from '../oldest-browsers.js';

const { safari, chrome, firefox } = OLDEST;

/** By the first part of `navigator.language`. */
const LINES = {
  en: `This browser is too old for Clew, which needs Safari ${safari}, Chrome ${chrome}, Firefox ${firefox} or later.`,
  zh: `浏览器版本过低，无法运行 Clew。请使用 Safari ${safari}、Chrome ${chrome}、Firefox ${firefox} 或更高版本。`,
};

/** In ES5. The three features came with the oldest Safari, Chrome and Firefox, in that order. */
const SCRIPT = `(function (lines) {
  if (window.OffscreenCanvas && CSS.supports('color', 'color-mix(in srgb, red, red)') && [].toSorted) return;
  var language = navigator.language.split('-')[0];
  var line = document.createElement('p');
  line.className = 'too-old';
  line.lang = lines[language] ? language : 'en';
  line.textContent = lines[line.lang];
  document.body.replaceChild(line, document.getElementById('app'));
})(${JSON.stringify(LINES)});
`;

/** Puts one line in the page's place. It is a file of its own: an old browser cannot parse the rest. */
export const tooOld: Plugin = {
  name: 'clew-too-old',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace('<!-- too old -->', '<script defer src="./too-old.js"></script>'),
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'too-old.js', source: SCRIPT });
  },
};
