import type { FirstWords, Words } from './words.ts';

export interface Language {
  /** In the language itself. */
  readonly name: string;
  /** For the page's `lang` attribute. */
  readonly tag: string;
  readonly loadFirst: () => Promise<FirstWords>;
  readonly load: () => Promise<Words>;
}

/** Every language, by the code that browsers and links use. The first is the default. */
export const languages = {
  en: {
    name: 'English',
    tag: 'en',
    loadFirst: () => import('./en/first.ts'),
    load: () => import('./en/index.ts'),
  },
  zh: {
    name: '简体中文',
    tag: 'zh-Hans',
    loadFirst: () => import('./zh/first.ts'),
    load: () => import('./zh/index.ts'),
  },
} satisfies Record<string, Language>;

export type LanguageId = keyof typeof languages;

/** The first of some language tags, such as `zh-CN` or `zh_CN.UTF-8`, that Clew speaks. */
export function languageAmong(tags: readonly (string | undefined)[]): LanguageId | undefined {
  const codes = tags.map((tag = '') => tag.trim().toLowerCase().split(/[-_]/)[0]);
  return codes.find((code): code is LanguageId => Object.hasOwn(languages, code));
}
