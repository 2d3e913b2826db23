import { describe, expect, it } from 'vitest';
import { generate, statistics } from '../index.ts';
import { run } from './testing.ts';

const VAULT = '########\n#b.A@.a#\n########\n';

describe('puzzles in the command', () => {
  it.each(['keys', 'ice', 'minotaur'])('solves what it generates under %s', async (rules) => {
    const moves = statistics(
      generate({ seed: 'fox', size: 6, rules, challenge: 20 }),
    ).solutionLength;
    for (const [format, flag] of [
      ['ascii', ` --rules ${rules}`],
      ['json', ''],
    ]) {
      const { out: input } = await run(
        `generate --seed fox --size 6 --rules ${rules} --challenge 20 --format ${format}`,
      );
      expect(JSON.parse((await run(`solve - --json${flag}`, { input })).out)).toMatchObject({
        solvable: true,
        moves,
      });
    }
  });

  it('names the flag for a puzzle that is read without it', async () => {
    const { status, err } = await run('solve -', { input: VAULT });
    expect([status, err]).toEqual([2, expect.stringContaining('add --rules keys')]);
  });

  it('keeps the rules under other ends', async () => {
    const { out } = await run('solve - --rules keys --to 2,1 --json', { input: VAULT });
    expect(JSON.parse(out).moves).toBe(6);
  });

  it('dots only what the rules let the player reach', async () => {
    const input = '########\n#@ A a$#\n########\n';
    const { status, out, err } = await run('solve - --rules keys --format tiles', { input });
    expect([status, out.split('\n')[1]]).toEqual([1, '#@.A a$#']);
    expect(err).toContain('visited 2 states');
    expect(JSON.parse((await run('solve - --rules keys --json', { input })).out).solvable).toBe(
      false,
    );
  });

  it('lists the moves on ice', async () => {
    const { err } = await run('solve - --rules ice', {
      input: '#####\n#S  #\n### #\n###E#\n#####',
    });
    expect(err).toContain('Moves: →↓');
  });
});
