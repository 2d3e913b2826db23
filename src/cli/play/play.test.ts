import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { movesAlong } from '../../core/rules/paths.ts';
import { toText } from '../../formats/write/text.ts';
import { generate, solve } from '../../index.ts';
import { clew } from '../clew.ts';
import { fakeIo, run } from '../testing.ts';
import { Game } from './game.ts';

const ARROW_KEYS = ['\x1b[A', '\x1b[C', '\x1b[B', '\x1b[D'];

/** The keys that walk a maze's solution, from keys for up, right, down and left. */
function keysThrough(maze, keys) {
  const { path } = solve(maze);
  return path.slice(1).map((cell, at) => keys[maze.grid.slotTo(path[at], cell)]);
}

async function start(...flags) {
  const io = fakeIo({ terminal: true });
  const ended = clew(['play', '--seed', 'fox', ...flags], io);
  await once(io.stdout, 'wrote');
  const frameAfter = async (act) => {
    const before = io.stdout.text.length;
    const wrote = once(io.stdout, 'wrote');
    act();
    await wrote;
    return io.stdout.text.slice(before);
  };
  const screen = () => {
    const rows = [];
    for (const piece of io.stdout.text.split(/.\[(?=\d+;1H)/).slice(1)) {
      const [row, line] = piece.split(';1H');
      rows[row - 1] = stripVTControlCharacters(line);
    }
    return rows.slice(0, io.stdout.rows);
  };
  const press = (keys) => frameAfter(() => io.stdin.write(keys));
  const quit = (key = 'q') => (io.stdin.write(key), ended);
  return { io, ended, frameAfter, screen, press, quit };
}

describe('play', () => {
  const maze = generate({ seed: 'fox' });

  it.each([[ARROW_KEYS], ['wdsa'], ['WDSA']])('is won with the keys %j', async (keys) => {
    const { screen, press, quit } = await start();
    expect(`${screen().slice(0, 21).join('\n')}\n`).toBe(toText(maze));
    const presses = keysThrough(maze, keys);
    await press(presses.join(''));
    expect(screen()[21]).toContain(`You win! Solved in ${presses.length} moves`);
    expect(await quit()).toBe(0);
  });

  it('rewrites only the lines that a move changes, and counts an undo as a step back', async () => {
    const { screen, press, quit } = await start();
    const before = screen();
    const frame = await press(keysThrough(maze, 'wdsa')[0]);
    expect(screen()[21]).toBe('1 move');
    expect(frame.match(/;1H/g).length).toBeLessThanOrEqual(4);
    await press('u');
    expect(screen()[21]).toBe('2 moves');
    expect(screen()[1].indexOf('@')).toBe(before[1].indexOf('@'));
    await quit();
  });

  it('keeps the player in view in a large maze, also after a resize', async () => {
    const { io, frameAfter, screen, press, quit } = await start('--size', '60x60');
    await press(
      keysThrough(generate({ seed: 'fox', size: 60 }), 'wdsa')
        .slice(0, -1)
        .join(''),
    );
    expect(screen().join()).toMatch(/@.*E|E.*@/);
    await frameAfter(() => Object.assign(io.stdout, { columns: 20, rows: 9 }).emit('resize'));
    const view = screen().slice(0, 6);
    expect(view.join()).toContain('@');
    expect(view.map((line) => line.length)).toEqual(Array(6).fill(18));
    await quit();
  });

  it.each([
    ['Q', 0],
    ['\x03', 130],
  ])('restores the terminal after %j in mid-replay', async (key, status) => {
    const { io, screen, press, quit } = await start();
    await press('r');
    expect(screen()[21]).toMatch(/step \d+ of/);
    expect(io.stdin.isRaw).toBe(true);
    expect(await quit(key)).toBe(status);
    expect(io.stdin.isRaw).toBe(false);
    expect(io.stdout.text.endsWith('\x1b[?25h\x1b[?1049l')).toBe(true);
  });

  it('ends when its input does, and shows a seed as text', async () => {
    const { status, out, err } = await run(['play', '--seed', 'a\x1b]0;b\x07'], { terminal: true });
    expect(status).toBe(0);
    expect(out + err).not.toContain('\x1b]');
  });

  it('refuses a shape that text cannot show before it touches the terminal', async () => {
    expect(await run('play --shape hex', { terminal: true })).toMatchObject({ status: 2, out: '' });
  });

  it('holds the view still while a search spreads', () => {
    const game = new Game(maze, 'bfs');
    game.toggleReplay();
    for (const now of [0, 1000]) game.advance(now);
    expect(game.board.head).not.toBe(maze.start);
    expect(game.focus).toBe(maze.start);
  });

  it('replays the solver to the goal, then returns to the run as it was', () => {
    const game = new Game(maze, 'dfs');
    game.move(keysThrough(maze, ['up', 'right', 'down', 'left'])[0], 0);
    game.toggleReplay();
    game.advance(0);
    expect(game.animating).toBe(true);
    game.advance(60_000);
    expect(game.board.thread()).toEqual(solve(maze).path);
    expect(game.status.code).toBe('shell.solved');
    game.toggleReplay();
    expect(game.status).toEqual({ code: 'units.moves', values: [1] });
  });
});

describe('play on terrain', () => {
  const onTerrain = async (size, ...flags) => ({
    maze: generate({ seed: 'fox', size, terrain: 60, loops: 50 }),
    ...(await start('--size', `${size}`, '--terrain', '60', '--loops', '50', ...flags)),
  });

  it('shows the costs, and charges for each cell entered, also by an undo', async () => {
    const { maze, screen, press, quit } = await onTerrain(6);
    expect(`${screen().slice(0, 13).join('\n')}\n`).toBe(toText(maze));
    const { path, cost } = solve(maze, { solver: 'dijkstra' });
    const presses = movesAlong(maze, path).map((move) => 'wdsa'[move]);
    const detour = maze.costs[path[1]] + maze.costs[path[0]];
    await press(`${presses[0]}u`);
    expect(screen()[13]).toBe(`cost ${detour}`);
    await press(presses.join(''));
    expect(screen()[13]).toContain(`Cost ${cost + detour}; the cheapest way costs ${cost}.`);
    await quit();
  });

  it.each(['box', 'tiles'])('keeps each cost in its cell as %s scrolls', async (style) => {
    const { maze, screen, press, quit } = await onTerrain(40, '--format', style);
    const { path } = solve(maze);
    const presses = keysThrough(maze, 'wdsa');
    for (let done = 10; done < path.length - 1; done += 10) {
      await press(presses.slice(done - 10, done).join(''));
      const [, shown = 1] = /[@S]:?(\d)?/.exec(screen().slice(0, 20).join('\n'));
      expect(Number(shown)).toBe(maze.costs[path[done]]);
    }
    await quit();
  });
});

describe('play under rules', () => {
  const begin = async (rules) => ({
    maze: generate({ seed: 'fox', size: 6, rules }),
    ...(await start('--size', '6', '--rules', rules)),
  });
  const pressesOf = (maze) =>
    movesAlong(maze, solve(maze, { solver: 'bfs' }).path).map((move) => 'wdsa '[move]);

  it.each(['keys', 'ice', 'minotaur'])('is won under %s', async (rules) => {
    const { maze, screen, press, quit } = await begin(rules);
    expect(`${screen().slice(0, 13).join('\n')}\n`).toBe(toText(maze));
    const presses = pressesOf(maze);
    await press(presses.join(''));
    expect(screen()[13]).toMatch(new RegExp(`in ${presses.length} moves.*takes ${presses.length}`));
    await quit();
  });

  it('lets Space wait, and takes back a capture for nothing', async () => {
    const { screen, press, quit } = await begin('minotaur');
    const first = screen();
    expect(first[14]).toContain('Space waits');
    await press(' ');
    expect(screen()[13]).toBe('1 move');
    await press('ddssaawwdsdsdwdwasasdddsss'.repeat(3));
    expect(screen()[13]).toContain('Caught!');
    await press('u'.repeat(80));
    expect(screen()).toEqual(first);
    await quit();
  });

  it('moves the pieces in the replay', () => {
    const maze = generate({ seed: 'fox', size: 6, rules: 'keys' });
    const game = new Game(maze, 'dfs');
    game.toggleReplay();
    game.advance(0);
    expect(game.view.pieces).toEqual(maze.puzzle.pieces);
    game.advance(1e6);
    expect(game.view.path).toEqual(solve(maze).path);
    expect(game.view.pieces.length).toBeLessThan(maze.puzzle.pieces.length);
  });
});
