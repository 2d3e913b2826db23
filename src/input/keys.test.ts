import { expect, test } from 'vitest';
import { letterOf, meaningOf } from './keys.ts';

function meaning(key, code) {
  const { direction, shortcut } = meaningOf({ key, code }, { mode: { kind: 'play' } });
  return direction ?? shortcut?.does.code;
}

test.each([
  ['Colemak', 'r', 'KeyS', 'keys.solve'],
  ['Colemak', 'p', 'KeyR', undefined],
  ['Colemak', 's', 'KeyD', 'right'],
  ['Dvorak', 'b', 'KeyN', undefined],
  ['Dvorak', ',', 'KeyW', 'up'],
  ['AZERTY', 'z', 'KeyW', 'up'],
  ['Cyrillic', 'к', 'KeyR', 'keys.solve'],
  ['Cyrillic', 'ы', 'KeyS', 'down'],
  ['an input method', 'Process', 'KeyN', 'keys.newMaze'],
])('on %s, the key %s at %s means %s', (_, key, code, does) => {
  expect(meaning(key, code)).toBe(does);
});

test.each([
  ['я', 'KeyZ', 'z'],
  ['Z', 'KeyY', 'z'],
  ['y', 'KeyZ', 'y'],
  [';', 'KeyZ', ';'],
])('with Ctrl, %s at %s is the letter %s', (key, code, letter) => {
  expect(letterOf({ key, code })).toBe(letter);
});
