import { cellsAlong, pathOf } from '../../core/rules/lines.ts';
import { Fog } from '../../draw/scene.ts';
import type { Run } from '../../game/run.ts';
import { inSight } from '../../game/sight.ts';

/** What a player sees now, and has seen, of a maze in fog. */
export class FogOfWar {
  /** By cell, a `Fog` value. */
  readonly cells: Uint8Array;
  private readonly run: Run;
  private sight: readonly number[] = [];

  constructor(run: Run) {
    this.run = run;
    this.cells = new Uint8Array(run.maze.grid.size);
    for (const cell of new Set(cellsAlong(run.maze.grid, run.route))) this.lookFrom(cell);
    this.lookFrom(run.cell);
  }

  /** Takes in the view from every cell of the last `count` moves, or from where an undo has led. */
  follow(count: number): void {
    const { maze, rules, line } = this.run;
    const path = pathOf(rules, line.slice(-1 - Math.max(0, count)));
    for (const cell of cellsAlong(maze.grid, path)) this.lookFrom(cell);
  }

  private lookFrom(origin: number): void {
    const paint = (fog: number): void => {
      for (const cell of this.sight) {
        this.cells[cell] = fog;
        this.run.board.touch(cell);
      }
    };
    paint(Fog.Remembered);
    this.sight = inSight(this.run.maze, origin);
    paint(Fog.InSight);
  }
}
