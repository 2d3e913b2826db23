import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { languages } from './languages.ts';
import { inWords, say } from './phrase.ts';

const catalogue = (id) => languages[id].load();
const [english, chinese] = await Promise.all(['en', 'zh'].map(catalogue));

/** Every message by its code, with 7 for each of its values. */
function messagesOf(part, path = []) {
  if (typeof part === 'object') {
    return Object.entries(part).flatMap(([name, each]) => messagesOf(each, [...path, name]));
  }
  const seven = Object.assign(['7'], { charAt: () => '7' });
  return [
    [path.join('.'), typeof part === 'string' ? part : String(part(...Array(6).fill(seven)))],
  ];
}

test('a phrase is plain data, and takes other phrases as its values', () => {
  const phrase = say.narration.exits([say.narration.visited(say.directions.up()), 'x']);
  expect(inWords(english, structuredClone(phrase))).toBe('Exits: up (visited), x.');
  expect(inWords(chinese, phrase)).toBe('出口：上（走过）、x。');
});

test('code that loads with the page names only the first words', async () => {
  const first = await languages.en.loadFirst();
  const later = Object.keys(english)
    .filter((section) => !(section in first))
    .join('|');
  const naming = new RegExp(`\\b(t|words!?)\\.(${later})\\b|\\b(${later})\\b.* = useWords`, 'g');
  const files = new Set([join('src', 'main.ts')]);
  for (const file of files) {
    const code = readFileSync(file, 'utf8');
    expect(code.match(naming), file).toBeNull();
    for (const [, path] of code.matchAll(/^(?:import|export) (?!type)[^;]*'(\.\S+\.tsx?)';/gm))
      files.add(join(dirname(file), path));
  }
  expect(files).toContain(join('src', 'ui', 'play', 'play-bar.tsx'));
});

describe.each(Object.keys(languages))('the language %s', async (id) => {
  const words = await catalogue(id);

  test('has the same first words as English', async () => {
    const sections = async (each) => Object.keys(await each.loadFirst()).sort();
    expect(await sections(languages[id])).toEqual(await sections(languages.en));
  });

  test('has pseudocode that fits a narrow panel, indented as in English', () => {
    const lines = (each) =>
      messagesOf({ ...each.building, ...each.searching, ...each.costSearches }).filter(([code]) =>
        code.endsWith('.code'),
      );
    const columns = (text) => text.replace(/[\u3000-\uffef]/g, '..').length;
    expect(lines(words).filter(([, text]) => columns(text) > 38)).toEqual([]);
    const indents = (each) => lines(each).map(([code, text]) => [code, text.search(/\S/)]);
    expect(indents(words)).toEqual(indents(english));
  });
});

test('the Chinese holds no English but names, keys and what is typed', () => {
  const kept =
    /Clew|SVG|PNG|JPEG|GIF|BMP|WebP|openPicture|parseMaze|PDF|JSON|ASCII|CSS|UTF|GBK|CP437|MB|Moving AI|Shift|Ctrl|WASD|https\S*|--[a-z-]+|npm install|@napi\S*/g;
  const typed =
    /^(usage|checkCommand|printCommand|pictureCommand|trials|flags|shell|library\w*|ownAlgorithm|arrays)\.|notTextOrBytes|badColour|unknownRules|locale/;
  const left = messagesOf(chinese).filter(
    ([code, text]) => !typed.test(code) && /[a-z]{2}/i.test(text.replace(kept, '')),
  );
  expect(left).toEqual([]);
  expect(
    messagesOf(chinese).filter(([, text]) => !/[\u4e00-\u9fff]/.test(text)).length,
  ).toBeLessThan(30);
});

test('a Chinese sentence has one colon', () => {
  const said = inWords(chinese, say.text.because(say.failures.link(), say.stored.cutLink()));
  expect(said.match(/：/g)).toHaveLength(1);
});
