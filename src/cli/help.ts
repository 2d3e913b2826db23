import type { Command, Section } from './command.ts';
import { commands } from './commands.ts';
import { flagRows, helpFlag } from './flags.ts';

const WIDTH = 80;
const TERM_WIDTH = 24;

const EXAMPLES = `Examples:
  clew generate --seed fox --size 30x20 --format box --solution
  clew generate --shape hex --out maze.svg
  clew solve maze.txt --json
  clew play --size 20x10
  clew print --count 12 --per-page 4 --out mazes.pdf`;

export async function generalHelp(): Promise<string> {
  const loaded = await Promise.all([commands.generate.load(), commands.solve.load()]);
  const rows = Object.entries(commands).map(([name, { summary }]) => [name, summary] as const);
  const sections = new Set(loaded.flatMap(({ command }) => command.sections));
  return [
    'Clew makes, solves, plays and prints mazes.',
    'Usage: clew COMMAND [flags]\n       clew COMMAND --help\n       clew --version',
    ...[{ title: 'Commands', rows }, ...sections].map(tabulate),
    EXAMPLES,
    'Exit status: 0 done, 1 no path, 2 bad input.',
  ].join('\n\n');
}

export function commandHelp(name: keyof typeof commands, command: Command): string {
  const { operand, flags, sections } = command;
  return [
    commands[name].summary,
    `Usage: clew ${name} ${operand ? `${operand} ` : ''}[flags]`,
    ...[{ title: 'Flags', rows: flagRows({ ...flags, ...helpFlag }) }, ...sections].map(tabulate),
  ].join('\n\n');
}

function tabulate({ title, rows }: Section): string {
  const indent = `\n${' '.repeat(TERM_WIDTH)}`;
  const line = new RegExp(`\\S.{0,${WIDTH - TERM_WIDTH - 1}}(?= |$)`, 'g');
  const lines = rows.map(([term, meaning]) => {
    const lead = `  ${term}  `.padEnd(TERM_WIDTH);
    return (
      (lead.length > TERM_WIDTH ? `  ${term}${indent}` : lead) + meaning.match(line)!.join(indent)
    );
  });
  return [`${title}:`, ...lines].join('\n');
}
