/** Every command, by name. Each loads only when it is asked for, which keeps start-up quick. */
export const commands = {
  generate: {
    summary: 'Make a maze, as text, data or a picture.',
    load: () => import('./generate.ts'),
  },
  solve: { summary: 'Find the way through a maze file.', load: () => import('./solve.ts') },
  play: { summary: 'Play a maze in the terminal.', load: () => import('./play/play.ts') },
  print: {
    summary: 'Make a PDF of worksheets, with answer keys.',
    load: () => import('./print.ts'),
  },
};
