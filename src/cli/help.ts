import { idsOf } from '../core/options.ts';
import { inWords, say } from '../messages/phrase.ts';
import type { Words } from '../messages/words.ts';
import type { Command, Section } from './command.ts';
import { commands } from './commands.ts';
import { flagRows, helpFlag } from './flags.ts';

const WIDTH = 80;
const TERM_WIDTH = 24;

const EXAMPLES = `  clew generate --seed fox --size 30x20 --format box --solution
  clew generate --shape hex --out maze.svg
  clew solve maze.txt --json
  clew solve vault.txt --rules keys
  clew check maze.txt answer.txt
  clew check -- python3 solver.py
  clew play --size 20x10
  clew play --rules minotaur --size 7x6 --challenge 30
  clew print --count 12 --per-page 4 --out mazes.pdf`;

export async function generalHelp(words: Words): Promise<string> {
  const loaded = await Promise.all([commands.generate(), commands.solve()]);
  const rows = idsOf(commands).map((name) => [name, say.usage[name]()] as const);
  const sections = new Set(loaded.flatMap(({ command }) => command.sections));
  return [
    words.usage.about,
    words.usage.general,
    ...[{ title: say.usage.commands(), rows }, ...sections].map((each) => tabulate(words, each)),
    `${words.usage.heading(words.usage.examples)}\n${EXAMPLES}`,
    words.usage.status,
  ].join('\n\n');
}

export function commandHelp(words: Words, name: keyof typeof commands, command: Command): string {
  const { operand, flags, sections } = command;
  return [
    words.usage[name],
    words.usage.command(operand ? `${name} ${operand}` : name),
    ...[{ title: say.usage.flags(), rows: flagRows({ ...flags, ...helpFlag }) }, ...sections].map(
      (each) => tabulate(words, each),
    ),
  ].join('\n\n');
}

function tabulate(words: Words, { title, rows }: Section): string {
  const indent = `\n${' '.repeat(TERM_WIDTH)}`;
  const lines = rows.map(([term, meaning]) => {
    const lead = `  ${term}  `.padEnd(TERM_WIDTH);
    return (
      (lead.length > TERM_WIDTH ? `  ${term}${indent}` : lead) +
      wrapped(inWords(words, meaning)).join(indent)
    );
  });
  return [words.usage.heading(inWords(words, title)), ...lines].join('\n');
}

/** Lines that fit beside the terms. A Chinese character is two columns wide, and a word by itself. */
function wrapped(text: string): string[] {
  const lines = [''];
  for (const word of text.match(
    /(?:[\u4e00-\u9fff]|[^ \u4e00-\u9fff]+?(?=[ \u4e00-\u9fff]|$))[，。：；、）]* ?/g,
  ) ?? []) {
    const columns = (lines.at(-1)! + word).trimEnd().replace(/[\u3000-\uffef]/g, '..').length;
    if (columns > WIDTH - TERM_WIDTH) lines.push('');
    lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trimEnd());
}
