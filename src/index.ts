/**
 * Mazes to generate, solve, measure and draw, in Node and in browsers.
 * @packageDocumentation
 */

export {
  generate,
  generateSteps,
  solve,
  solveSteps,
  type GenerateOptions,
  type Solution,
  type SolveOptions,
} from './library/algorithms.ts';
export type { GeneratorTools, OwnGenerator } from './library/own/generator.ts';
export type { OwnSolver, SolverTools } from './library/own/solver.ts';
export { checkPath, type PathCheck } from './library/checking.ts';
export { InputError } from './core/errors.ts';
export type { Grid } from './core/grid/grid.ts';
export { encodeMask } from './core/grid/mask-text.ts';
export type { Maze, Puzzle } from './core/maze.ts';
export type { Piece } from './core/rules/rules.ts';
export type { Recipe, RecipeInput } from './core/recipe.ts';
export { isAdmissible } from './core/solvers/tuning.ts';
export { TERRAINS } from './core/terrain.ts';
export type { Statistics } from './core/statistics.ts';
export { longestPath, statistics } from './library/measuring.ts';

// Arrays
export type { Segment } from './formats/write/arrays.ts';
export {
  centreOf,
  fromGrid,
  placeOf,
  toGrid,
  toWalls,
  type GridOptions,
} from './library/arrays.ts';

// Steps
export { nextBacktrack } from './core/trace/backtracks.ts';
export { Mark, type Board } from './core/trace/board.ts';
export type { Cursor } from './core/trace/cursor.ts';
export { listing, type Entry } from './core/trace/listing.ts';
export type { Line, Script } from './library/tables.ts';
export { setsAt } from './core/trace/sets.ts';
export type { RecordedStep, Recording } from './library/recording.ts';

// Tables
export { generators, outlines, rules, shapes, solvers } from './library/tables.ts';
export type { GeneratorId } from './core/generators/table.ts';
export type { OutlineId } from './core/grid/outlines.ts';
export type { RulesId } from './core/rules/table.ts';
export type { ShapeId } from './core/grid/shapes.ts';
export type { SolverId } from './core/solvers/table.ts';

// Formats
export type { Graph } from './formats/write/graph.ts';
export { SignsError, type SignUse } from './formats/read/text/legend/roles.ts';
export { parseMaze, type ParsedMaze, type ParseOptions } from './library/reading.ts';
export {
  drawRoute,
  openPicture,
  type OpenedPicture,
  type PictureAnswer,
  type PictureEnds,
  type Pixel,
} from './library/pictures.ts';
export type { PictureOptions } from './formats/write/picture/options.ts';
export type { TextOptions, TextStyle } from './formats/write/text.ts';
export { toGraph, toJson, toPdf, toPng, toSvg, toText } from './library/writing.ts';
