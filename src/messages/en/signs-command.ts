export const signFlags = {
  wall: 'The signs that are walls, such as "#X"',
  floor: 'The signs that are floor',
  start: 'The sign of the start',
  goal: 'The signs of the goals',
  ask: (cause: string, guesses: readonly string[], flags: string) =>
    `${cause}; say what the signs mean with --wall, --floor, --start and --goal. The signs are ${guesses.join(', ')}, so Clew's best guess is: ${flags}`,
  counted: (sign: string, count: string) => `${sign} ×${count}`,
};
