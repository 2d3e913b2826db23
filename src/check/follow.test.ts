import { expect, test } from 'vitest';
import { checkPath, parseMaze } from '../index.ts';

test.each(['[(1, 1), (1, 2)]', '1,1 2,1', '(1, 2) (1, 1)', '(2, 1)', 'R', 'east'])(
  '%j stops short in tiles, and counting cells does not rescue it',
  (answer) => {
    expect(checkPath(parseMaze('#####\n#S E#\n#####'), answer)).toMatchObject({
      valid: false,
      unit: 'tiles',
      problem: expect.stringMatching(/(\(1, 2\)|\(2, 1\)|column 3), short of the goal/),
    });
  },
);
