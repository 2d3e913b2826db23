export const ruleNames = {
  none: 'Maze',
  keys: 'Keys',
  ice: 'Ice',
  minotaur: 'Minotaur',
};
