export const puzzleFiles = {
  maybePuzzle: (cause: string, rules: string) =>
    `${cause}; if this is a puzzle, open it with the rules set to ${rules}`,
  longText: (most: string) => `the text of a puzzle must have at most ${most} characters`,
  noStart: 'a puzzle with keys needs a start: mark it with @',
  noMinotaur: 'no Minotaur is marked: write M where he stands',
  unevenPosts: 'between posts, cells and walls must take turns, and signs must stand on cells',
  keylessGoal: (sign: string) => `${sign} has no key, so it was read as the goal.`,
  otherRules: (own: string, given: string) =>
    `this file has rules of its own, ${own}, so it cannot be opened under ${given}`,
  noPieces: (rules: string) =>
    `this file holds no pieces for the rules ${rules}: mark them in text, or generate a puzzle`,
  pieceOnGoal: 'text cannot show a key or a door on a goal',
  doorLikeGoal: (sign: string) =>
    `text cannot show door ${sign} without its key, as it would be read as the goal`,
  signs: {
    none: 'A Clew file brings its own rules.',
    keys: '@ is the start, a small letter a key, and its capital its door. Without a goal, $, the last key wins.',
    ice: 'Any maze of square cells can be played on ice.',
    minotaur: 'M is the Minotaur, or & where he stands on the goal.',
  },
  readAs: (rules: string) => `It is no plain maze, so it was read as a puzzle: ${rules}.`,
};

export const printedRules = {
  keys: 'A door opens once you have picked up the key of its shape and colour. You may go back over your own path.',
  ice: 'The floor is ice: each move slides on in a straight line until a wall or the target stops you.',
  minotaur:
    'Robert Abbott’s Minotaur: after you move or wait, he takes two steps nearer, sideways first. Walls block him too. Don’t get caught.',
  toGoal: 'Start at the dot. Finish at the target.',
  toLastKey: 'Start at the dot. Pick up every key.',
  keyOrder: 'Follow the line to each numbered key in turn, going back where needed.',
  slides: 'Read the moves from left to right. Each arrow is one slide.',
  steps: 'Read the moves from left to right. An arrow is a step, and a ring is a wait.',
};
