import { extname } from 'node:path';
import { InputError } from '../core/errors.ts';
import { readOption } from '../core/options.ts';
import { say } from '../messages/phrase.ts';
import { worksheetOptions } from '../print/options.ts';
import { planWorksheet } from '../print/plan.ts';
import type { Command } from './command.ts';
import { flagsOf } from './flags.ts';
import { Status, tell } from './io.ts';
import { lettering } from './lettering.ts';
import { openOutput, outputFlags } from './output.ts';
import { recipeFlags, recipeOf, recipeSections } from './recipe-flags.ts';

const { count, perPage, paper, level } = worksheetOptions;

export const command: Command = {
  flags: {
    ...flagsOf({ count, perPage, paper, level }),
    title: { value: 'TEXT', summary: say.flags.title() },
    site: { value: 'URL', summary: say.flags.site() },
    'no-answers': { summary: say.flags.noAnswers() },
    ...outputFlags,
    ...recipeFlags,
  },
  sections: recipeSections,

  async run(args, io) {
    const { values, switches } = args;
    if (!['', '.pdf'].includes(extname(values.out ?? '').toLowerCase())) {
      throw new InputError(say.shell.notPdf());
    }
    const output = openOutput(args, io, { binary: true });
    const recipe = recipeOf(values, io);
    const options = {
      ...values,
      perPage: values['per-page'],
      answers: !switches.has('no-answers'),
    };
    const worksheet = planWorksheet(io.words, { recipe }, options);
    if (readOption('level', level, values.level) !== 'recipe') {
      if (values.size) tell(io, say.shell.idleSize());
      if (values.challenge && recipe.rules !== 'none') tell(io, say.shell.idleChallenge());
    }
    const { worksheetPdf } = await import('../print/pdf.ts');
    await output.write([worksheetPdf(worksheet, { lettering })]);
    for (const note of worksheet.notes) tell(io, say.shell.note(note));
    if (values.seed === undefined) tell(io, say.shell.seed(recipe.seed));
    return Status.Done;
  },
};
