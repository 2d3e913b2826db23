import { version } from '../../package.json';
import { InputError, quote } from '../core/errors.ts';
import { idsOf, spelling } from '../core/options.ts';
import { languageAmong, languages } from '../messages/languages.ts';
import { say } from '../messages/phrase.ts';
import { commands } from './commands.ts';
import { helpFlag, readArguments } from './flags.ts';
import { commandHelp, generalHelp } from './help.ts';
import { Status, tell, type Io, type Streams } from './io.ts';
import { mindingOutput } from './output.ts';

/** Runs a command line, and resolves to its exit status. */
export async function clew(args: readonly string[], streams: Streams): Promise<number> {
  const { language, others } = takeLanguage(args);
  const { stdin, stdout, stderr, env } = streams;
  const id = languageAmong([language]);
  const words = await languages[id ?? 'en'].load();
  const io = { stdin, stdout, stderr, env, words };
  try {
    if (language !== undefined && !id) {
      throw new InputError(say.recipe.badChoice('--lang', idsOf(languages), quote(language)));
    }
    return await mindingOutput(io, () => dispatch(others, io));
  } catch (error) {
    if (error instanceof InputError) {
      tell(io, say.text.because('clew', error.phrase));
      return Status.BadInput;
    }
    // Left to Node, a fault would end in status 1, which says that a maze has no path.
    console.error(error);
    return Status.Fault;
  }
}

async function dispatch([first = 'help', ...rest]: readonly string[], io: Io): Promise<number> {
  const show = (text: string): number => {
    io.stdout.write(`${text}\n`);
    return Status.Done;
  };
  if (['version', 'v'].includes(spelling(first))) return show(version);
  if (asksForHelp(first)) {
    const topic = rest.find((word) => !asksForHelp(word));
    return topic === undefined
      ? show(await generalHelp(io.words))
      : dispatch([topic, '--help'], io);
  }
  const name = idsOf(commands).find((each) => each === spelling(first));
  if (!name) {
    const known = idsOf(commands).join(', ');
    throw new InputError(say.shell.unknownCommand(known, quote(first)));
  }

  const { command } = await commands[name]();
  const end = command.runsPrograms && rest.includes('--') ? rest.indexOf('--') : undefined;
  const parsed = readArguments(rest.slice(0, end), { ...command.flags, ...helpFlag });
  if (parsed.switches.has('help')) return show(commandHelp(io.words, name, command));
  const stray = parsed.operands[command.mostOperands ?? (command.operand ? 1 : 0)];
  if (stray !== undefined) {
    throw new InputError(say.shell.stray(quote(stray)));
  }
  return command.run(
    { ...parsed, program: end === undefined ? undefined : rest.slice(end + 1) },
    io,
  );
}

/** `--lang` stands anywhere, and is read first, since any message needs it. */
function takeLanguage(args: readonly string[]): { language?: string; others: string[] } {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const at = args.slice(0, end).findIndex((arg) => /^\p{Pd}+lang(uage)?(=|$)/iu.test(arg));
  if (at < 0) return { others: [...args] };
  const inline = args[at].split('=').at(1);
  return {
    language: inline ?? args[at + 1] ?? '',
    others: args.toSpliced(at, inline === undefined ? 2 : 1),
  };
}

function asksForHelp(word: string): boolean {
  return ['help', 'h'].includes(spelling(word));
}
