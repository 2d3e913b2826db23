import { say } from '../messages/phrase.ts';

/** Every command, by name. Each loads only when it is asked for, which keeps start-up quick. */
export const commands = {
  generate: {
    summary: say.usage.generate(),
    load: () => import('./generate.ts'),
  },
  solve: { summary: say.usage.solve(), load: () => import('./solve.ts') },
  check: { summary: say.usage.check(), load: () => import('./check.ts') },
  play: { summary: say.usage.play(), load: () => import('./play/play.ts') },
  print: {
    summary: say.usage.print(),
    load: () => import('./print.ts'),
  },
};
