import type { App } from '../app.ts';
import { sharedLink } from '../share.ts';
import { momentParts } from './address.ts';

/** The HTML that shows the present lesson or game in another page, if a link can hold its maze. */
export function iframeText(app: App): string | undefined {
  const state = app.getState();
  const link = sharedLink(state, { ...momentParts(state), embed: '1' });
  if (!link || !state.words) return undefined;
  const attributes = {
    src: app.platform.history.page + link,
    title: state.words.takeAway.frameTitle,
    width: '700',
    height: '450',
    style: 'max-width:100%;border:0',
    loading: 'lazy',
    allow: 'clipboard-write; web-share',
  };
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${escaped(value)}"`);
  return `<iframe ${written.join(' ')}></iframe>`;
}

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');
}
