import { extname } from 'node:path';
import { InputError } from '../core/errors.ts';
import { readOption } from '../core/options.ts';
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
    ...flagsOf({ count, 'per-page': perPage, paper, level }),
    title: { value: 'TEXT', summary: 'The heading of every page.' },
    site: { value: 'URL', summary: 'The address of the game, which a QR code by each maze opens.' },
    'no-answers': { summary: 'Leave the answer keys out.' },
    ...outputFlags,
    ...recipeFlags,
  },
  sections: recipeSections,

  async run(args, io) {
    const { values, switches } = args;
    if (!['', '.pdf'].includes(extname(values.out ?? '').toLowerCase())) {
      throw new InputError('print makes a PDF, so --out should end in .pdf');
    }
    const output = openOutput(args, io, { binary: true });
    const recipe = recipeOf(values, io);
    const options = {
      ...values,
      perPage: values['per-page'],
      answers: !switches.has('no-answers'),
    };
    const worksheet = planWorksheet({ recipe }, options);
    if (values.size && readOption('level', level, values.level) !== 'recipe') {
      tell(io, '--size has no effect with --level.');
    }
    const { worksheetPdf } = await import('../print/pdf.ts');
    await output.write([worksheetPdf(worksheet, { lettering })]);
    for (const note of worksheet.notes) tell(io, `Note: ${note}.`);
    if (values.seed === undefined) tell(io, `Seed: ${recipe.seed}`);
    return Status.Done;
  },
};
