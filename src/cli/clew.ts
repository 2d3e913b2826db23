import { version } from '../../package.json';
import { InputError, quote } from '../core/errors.ts';
import { idsOf, spelling } from '../core/options.ts';
import { commands } from './commands.ts';
import { helpFlag, readArguments } from './flags.ts';
import { commandHelp, generalHelp } from './help.ts';
import { Status, tell, type Io } from './io.ts';

/** Runs a command line, and resolves to its exit status. */
export async function clew(args: readonly string[], io: Io): Promise<number> {
  try {
    return await dispatch(args, io);
  } catch (error) {
    if (error instanceof InputError) {
      tell(io, `clew: ${error.message}`);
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
    return topic === undefined ? show(await generalHelp()) : dispatch([topic, '--help'], io);
  }
  const name = idsOf(commands).find((each) => each === spelling(first));
  if (!name) {
    const known = idsOf(commands).join(', ');
    throw new InputError(`the command must be one of ${known}, not ${quote(first)}`);
  }

  const { command } = await commands[name].load();
  const parsed = readArguments(rest, { ...command.flags, ...helpFlag });
  if (parsed.switches.has('help')) return show(commandHelp(name, command));
  const stray = parsed.operands[command.operand ? 1 : 0];
  if (stray !== undefined) {
    throw new InputError(
      `${quote(stray)} belongs to no flag; give values as in --size 30x20, in quotes if they have spaces`,
    );
  }
  return command.run(parsed, io);
}

function asksForHelp(word: string): boolean {
  return ['help', 'h'].includes(spelling(word));
}
