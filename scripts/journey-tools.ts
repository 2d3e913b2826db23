// What picking levels needs of the source, beyond the library.
export { shortestWin } from '../src/core/distances.ts';
export { generateMaze } from '../src/core/generate.ts';
export { judge } from '../src/core/puzzles/judge.ts';
export { readRecipe } from '../src/core/recipe.ts';
export { isOnBoard, rulesOf } from '../src/core/rules/table.ts';
export { difficulty } from '../src/game/difficulty.ts';
export { explorations, parOf } from '../src/game/journey/par.ts';
