export const puzzles = {
  startOnPiece: 'a search cannot start where a key, a door or the Minotaur stands',
  unknownRules: 'the rules must be keys, ice or minotaur',
  badPiece:
    'each piece must belong to the rules, and stand on a cell of its own that is not the start',
  tooManyStates: (most: string) =>
    `this puzzle has more than ${most} states, the most that a search takes`,
  needsSquares: (rules: string) => `${rules} puzzles need square cells without bridges`,
  tooLarge: (rules: string, most: string, cells: string) =>
    `${rules} puzzles have at most ${most} cells, not ${cells}`,
  sizeRange: (rules: string, least: number, most: string, cells: string) =>
    `${rules} puzzles are made with ${least} to ${most} cells, not ${cells}`,
  noRoom: (rules: string) => `${rules} puzzles find no room in these cells; try a wider size`,
  oneMinotaur: (count: number) => `the puzzle needs one Minotaur, not ${count}`,
};

export const underRules = {
  dijkstra: 'under rules every move costs the same, which makes it breadth-first search',
  bidirectional:
    'under rules a move cannot be walked backwards, so no search can start from the goal',
  iddfs: 'under rules it would search every state again for each of hundreds of depths',
  'wall-follower':
    'under rules a hand on the wall cannot tell when to turn back for a key, stop a slide or wait',
  tremaux: 'it walks back the way it came, and under rules that does not undo a move',
  'dead-end-filling':
    'under rules a dead end can hold a key, stop a slide or trap the Minotaur, so it cannot be filled',
};
