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
  if (['--version', '-v', '-V'].includes(first)) return show(version);
  if (['--help', '-h', 'help'].includes(first)) {
    return rest.length > 0 ? dispatch([rest[0], '--help'], io) : show(await generalHelp());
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
      `${quote(stray)} belongs to no flag; put quotes round a value that has spaces`,
    );
  }
  return command.run(parsed, io);
}
