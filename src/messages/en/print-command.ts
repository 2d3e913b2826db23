import type { Value } from '../words.ts';

export const printCommand = {
  book: 'Make a book: a title page, facing pages with a gutter, answers at the back, black ink.',
  count: (most: Value, usual: Value) => `In a book up to ${most}, and ${usual} by default.`,
  paper: 'A name (a4, a5, letter) or a size (6x9, 8.5x11, 148x210mm). Default: a4, in a book 6x9.',
  level: 'A book rises unless --size is given.',
  thickness: 'The thickness of a wall, in percent of a cell. Left out, it suits the cells.',
  subtitle: 'A line under the title of a book.',
  author: 'The name on the title page of a book.',
  branding: 'Name Clew at the foot of each page of a book.',
  seeds: 'Print the seed and settings of each maze of a book.',
  'no-branding': 'Leave Clew’s name off a worksheet.',
  'no-seeds': 'Leave the seeds and settings off a worksheet.',
  'no-codes': 'Leave the QR codes out, even with --site.',
  mixing: 'Mixing',
  lists: 'Each takes a list, such as square,hex,circle or none,heart, whose values take turns.',
  files: 'Your own mazes, each as it is. With --count, so many generated ones come first.',
  reading: 'Reading files',
  onlyForFiles: (flag: Value) => `--${flag} has no effect without a file.`,
  onlyInBook: (flag: Value) => `--${flag} has no effect without --book.`,
  onlyGenerated: (flag: Value) => `--${flag} has no effect on files; --count adds generated mazes.`,
  progress: (done: Value, total: Value) => `Page ${done} of ${total}`,
};
