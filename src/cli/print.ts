import { extname } from 'node:path';
import { InputError } from '../core/errors.ts';
import { recipeNames } from '../core/recipe.ts';
import { freshSeed } from '../fresh-seed.ts';
import { inWords, say } from '../messages/phrase.ts';
import { splitMix } from '../print/mix.ts';
import { bookOptions, withUsualLevel, worksheetOptions } from '../print/options.ts';
import { planWorksheet, type Worksheet, type WorksheetSource } from '../print/plan.ts';
import type { Command } from './command.ts';
import { flagRows, flagsOf, hasFlag, unlisted, type Arguments, type Flags } from './flags.ts';
import { inputFlags } from './input.ts';
import { Status, tell, type Io } from './io.ts';
import { lettering } from './lettering.ts';
import { openOutput, outputFlags } from './output.ts';
import { readMazes } from './print-files.ts';
import { recipeFlags, recipeOf, recipeSections } from './recipe-flags.ts';

const t = say.printCommand;
const { count, 'per-page': perPage, level, thickness } = flagsOf(worksheetOptions);
const SWITCHES = ['branding', 'seeds', 'no-branding', 'no-seeds', 'no-codes'] as const;

const flags: Flags = {
  book: { summary: t.book() },
  count: {
    ...count,
    summary: say.text.sentences([
      count.summary,
      t.count(bookOptions.count.most, bookOptions.count.initial),
    ]),
  },
  'per-page': perPage,
  paper: { value: 'SIZE', summary: t.paper() },
  level: { ...level, summary: say.text.sentences([level.summary, t.level()]) },
  thickness: { ...thickness, summary: t.thickness() },
  title: { value: 'TEXT', summary: say.flags.title() },
  subtitle: { value: 'TEXT', summary: t.subtitle() },
  author: { value: 'TEXT', summary: t.author() },
  site: { value: 'URL', summary: say.flags.site() },
  'no-answers': { summary: say.flags.noAnswers() },
  ...Object.fromEntries(SWITCHES.map((name) => [name, { summary: t[name]() }])),
};

/** `--rules` is among the recipe's flags. */
const { rules: _, ...fileFlags } = inputFlags;

export const command: Command = {
  operand: '[FILE…]',
  mostOperands: Infinity,
  flags: { ...flags, ...outputFlags, ...unlisted(fileFlags), ...recipeFlags },
  sections: [
    {
      title: t.mixing(),
      rows: [
        ['--shape, --mask, --rules', t.lists()],
        ['FILE…', t.files()],
      ],
    },
    { title: t.reading(), rows: flagRows(fileFlags) },
    ...recipeSections,
  ],

  async run(args, io) {
    const { values, switches } = args;
    if (!['', '.pdf'].includes(extname(values.out ?? '').toLowerCase())) {
      throw new InputError(say.shell.notPdf());
    }
    const output = openOutput(args, io, { binary: true });
    const switched = (name: string): boolean | undefined =>
      switches.has(`no-${name}`) ? false : switches.has(name) || undefined;
    const options = withUsualLevel({
      ...values,
      perPage: values['per-page'],
      ...Object.fromEntries(
        ['book', 'answers', 'branding', 'seeds', 'codes'].map((name) => [name, switched(name)]),
      ),
    });
    const source = await sourceOf(args, io);
    const worksheet = planWorksheet(io.words, source, options);
    tellIdleFlags(args, worksheet, io);
    const { worksheetPdf } = await import('../print/pdf.ts');
    await output.write([worksheetPdf(worksheet, { lettering, onProgress: progressOn(io) })]);
    for (const note of worksheet.notes) tell(io, say.shell.note(note));
    if (source.recipe && values.seed === undefined)
      tell(io, say.shell.seed(String(source.recipe.seed)));
    return Status.Done;
  },
};

async function sourceOf(args: Arguments, io: Io): Promise<WorksheetSource> {
  const { values, operands } = args;
  const given = await readMazes(args, io);
  for (const name of operands.length === 0 ? Object.keys(fileFlags) : []) {
    if (hasFlag(args, name)) tell(io, t.onlyForFiles(name));
  }
  if (given.length > 0 && values.count === undefined) {
    const idle = [...recipeNames, 'level'].filter((name) => name !== 'rules' && name in values);
    for (const name of idle) tell(io, t.onlyGenerated(name));
    return { given };
  }
  const { recipe, mix } = splitMix({ seed: freshSeed(), ...values });
  return { recipe: mix ? recipe : recipeOf(values, io), mix, given };
}

function tellIdleFlags({ values }: Arguments, { settings, series }: Worksheet, io: Io): void {
  for (const name of ['subtitle', 'author'] as const) {
    if (settings[name] && !settings.book) tell(io, t.onlyInBook(name));
  }
  if (settings.level === 'recipe' || settings.count === 0) return;
  if (values.size) tell(io, say.shell.idleSize());
  if (values.challenge && series.samples.some(({ rules }) => rules))
    tell(io, say.shell.idleChallenge());
}

/** On a terminal, one line that counts the pages and is gone at the end. */
function progressOn({ stderr, words }: Io): (done: number, total: number) => void {
  return (done, total) => {
    if (!stderr.isTTY) return;
    stderr.write(`\r\x1b[K${done < total ? inWords(words, t.progress(done, total)) : ''}`);
  };
}
