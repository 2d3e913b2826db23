/** Every command, by name. Each loads only when it is asked for, which keeps start-up quick. */
export const commands = {
  generate: () => import('./generate.ts'),
  solve: () => import('./solve.ts'),
  check: () => import('./check.ts'),
  play: () => import('./play/play.ts'),
  print: () => import('./print.ts'),
};
