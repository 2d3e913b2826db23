import type { ComponentChildren } from 'preact';
import type { Language } from './listings.ts';

const STRING = /'[^']*'|"[^"]*"/;
const KEYWORD = /\b(?:if|elif|else|for|while|do|break|continue|return|yield|def|function)\b/;
const SLASHES = /\/\/.*|\/\*.*|^\s*\*(?: .*|\/)?$/;
const COMMENTS: Record<Language, RegExp> = { typescript: SLASHES, c: SLASHES, python: /#.*/ };

/** A row with its comment and its words of control set apart. Strings hold neither. */
export function coloured(row: string, language: Language): ComponentChildren {
  const token = `(${STRING.source})|(${COMMENTS[language].source})|(${KEYWORD.source})`;
  const kinds = [undefined, undefined, 'comment', 'keyword'];
  return row.split(new RegExp(token)).map((text, index) => {
    const kind = kinds[index % kinds.length];
    return text && kind ? <span class={kind}>{text}</span> : text;
  });
}
