export const checkCommand = {
  noFile: 'check needs a maze file, or - for standard input',
  oneInput: 'only one of the maze and the answer can be - for standard input',
  swapped: (maze: string, answer: string) =>
    `the maze comes first, and then the answer: clew check ${maze} ${answer}`,
  maybeProgram: (cause: string, line: string) =>
    `${cause}; to run a program, write: clew check -- ${line}`,
  drawnPath: 'The path that is drawn in this file is ignored; clew check FILE checks it.',
  faultKey: (sign: string) => `${sign} marks where it goes wrong.`,
  onLoops: (places: string) => `On loops: ${places}`,
  cutOff: (places: string) => `Cut off: ${places}`,
  places: (names: readonly string[], more: boolean) => `${names.join('; ')}${more ? '; …' : ''}`,
  part: (corner: string) => `This is part of the maze, from ${corner}.`,
};
