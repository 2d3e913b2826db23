import { on } from 'node:events';
import { emitKeypressEvents, type Key } from 'node:readline';
import { InputError } from '../../core/errors.ts';
import { generateMaze } from '../../core/generate.ts';
import { readOptions } from '../../core/options.ts';
import { readRecipe } from '../../core/recipe.ts';
import { solverOption, solverRefusal } from '../../core/solve.ts';
import { styleOption, type TextStyle } from '../../formats/write/text.ts';
import { textRefusal } from '../../formats/write/tile-rows.ts';
import { freshSeed } from '../../fresh-seed.ts';
import type { Arrow } from '../../game/steering.ts';
import { inWords, say, type Phrase } from '../../messages/phrase.ts';
import { styled } from '../colour.ts';
import type { Command } from '../command.ts';
import { flagsOf } from '../flags.ts';
import { lineOf, printable, Status, tell, tidily, type Io } from '../io.ts';
import { recipeFlags, recipeOf, recipeSections } from '../recipe-flags.ts';
import { solverSection } from '../solving.ts';
import { Game } from './game.ts';
import { Screen } from './screen.ts';

const FRAME_MS = 33;
const ARROWS: readonly Arrow[] = ['up', 'left', 'down', 'right'];
const LETTERS = ['w', 'a', 's', 'd'];

const options = { format: styleOption, solver: solverOption };

export const command: Command = {
  flags: { ...flagsOf(options), ...recipeFlags },
  sections: [...recipeSections, solverSection],

  async run({ values }, io) {
    const { format, solver } = readOptions(options, values);
    const recipe = recipeOf(values, io);
    if (!io.stdin.isTTY || !io.stdout.isTTY) {
      throw new InputError(say.shell.noTerminal());
    }
    const newGame = (seed: string): Game =>
      new Game(generateMaze(readRecipe({ ...recipe, seed })), solver);
    const first = newGame(recipe.seed);
    const reason = textRefusal(first.maze) ?? solverRefusal(solver, first.maze);
    if (reason) throw new InputError(reason);
    return play(io, format, first, () => newGame(freshSeed()));
  },
};

async function play(io: Io, style: TextStyle, game: Game, newGame: () => Game): Promise<number> {
  const { stdin, stdout } = io;
  const rules = game.maze.puzzle?.rules;
  const screen = new Screen(io, style, rules);
  const seedLine = (): Phrase => say.shell.seed(printable(game.maze.recipe!.seed));
  let frame: NodeJS.Timeout | undefined;

  const draw = (): void => {
    game.advance(performance.now());
    screen.draw(game, [
      styled(io, 'bold', inWords(io.words, game.status)),
      ...(rules ? [io.words.shell.playRules[rules]] : []),
      ...(game.maze.costs ? [io.words.shell.playCosts] : []),
      styled(io, 'dim', io.words.shell.keys),
      styled(io, 'dim', inWords(io.words, seedLine())),
    ]);
    if (game.animating) drawIn(FRAME_MS);
  };
  // Keys that arrive together share one drawing.
  const drawIn = (delay: number): void => {
    clearTimeout(frame);
    frame = setTimeout(draw, delay);
  };
  const resize = (): void => {
    screen.forget();
    drawIn(0);
  };

  const status = await tidily(
    async () => {
      screen.enter();
      draw();
      stdout.on('resize', resize);
      emitKeypressEvents(stdin);
      for await (const [, key] of on(stdin, 'keypress', { close: ['end'] })) {
        const { name = '', ctrl, shift } = key as Key;
        if (ctrl && name === 'c') return Status.Interrupted;
        if (name === 'q' || (ctrl && name === 'd')) break;
        if (ctrl) continue;
        const arrow = ARROWS.find((each, at) => name === each || name === LETTERS[at]);
        // A capital letter may come of Caps Lock, so only the arrow keys dash.
        if (arrow) game.move(arrow, performance.now(), shift && arrow === name);
        else if (name === 'u' || name === 'backspace') game.undo(performance.now());
        else if (name === 'space') game.wait(performance.now());
        else if (name === 'r') game.toggleReplay();
        else if (name === 'n') game = newGame();
        drawIn(0);
      }
      return Status.Done;
    },
    () => {
      clearTimeout(frame);
      stdout.off('resize', resize);
      screen.leave();
    },
  );
  if (game.victory) stdout.write(lineOf(io, game.victory));
  tell(io, seedLine());
  return status;
}
