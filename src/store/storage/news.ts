import type { MazeRecord } from '../../formats/save/record.ts';
import type { App } from '../app.ts';

/** What a tab tells the others that it has stored. */
export type News =
  | { readonly of: 'profile' | 'mine' | 'everything' }
  | { readonly of: 'record'; readonly key: string; readonly record: MazeRecord };

export function announce({ platform }: App, news: News): void {
  platform.storage.announce(news);
}
