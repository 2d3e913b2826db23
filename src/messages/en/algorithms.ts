export const generators = {
  dfs: {
    title: 'Depth-first',
    summary: 'Runs on until it is stuck, then backs up: long winding corridors, few dead ends.',
  },
  division: {
    title: 'Recursive division',
    summary:
      'Splits an open field with walls, again and again: long straight walls, boxes in boxes.',
  },
  prim: {
    title: 'Prim',
    summary: 'Grows outwards from one cell, anywhere along its edge: many short dead ends.',
  },
  kruskal: {
    title: 'Kruskal',
    summary: 'Opens walls all over at random, merging islands into one: an even, spiky texture.',
  },
  bfs: {
    title: 'Breadth-first',
    summary: 'Spreads in rings from one cell: every way there is a shortest one, so it is trivial.',
  },
  hybrid: {
    title: 'Hybrid',
    summary: 'Divides the field into chambers, then carves each one with another algorithm.',
  },
  tiled: {
    title: 'Tiled',
    summary: 'Carves equal blocks one by one, then stitches them together: a quilt of small mazes.',
  },
  wilson: {
    title: 'Wilson',
    summary: 'Adds random walks with their loops erased: every possible maze is equally likely.',
  },
  'aldous-broder': {
    title: 'Aldous-Broder',
    summary: 'One aimless walk carves each cell it finds: every maze is equally likely, but slow.',
  },
  'hunt-and-kill': {
    title: 'Hunt and kill',
    summary:
      'Walks until it is stuck, then scans for a fresh start: long corridors, few dead ends.',
  },
  'growing-tree': {
    title: 'Growing tree',
    summary: 'Grows from its newest cell or a random one: anything from depth-first to Prim.',
  },
  eller: {
    title: 'Eller',
    summary: 'Finishes one row at a time, knowing only which of its cells are joined already.',
  },
  sidewinder: {
    title: 'Sidewinder',
    summary: 'Carves each row in runs, each with one way up: an open top row, no dead end upwards.',
  },
  'binary-tree': {
    title: 'Binary tree',
    summary: 'Each cell opens up or left on a coin toss: a strong diagonal grain, two open edges.',
  },
};

export const solvers = {
  dfs: {
    title: 'Depth-first',
    summary: 'Follows one corridor to its end, then backs up to the last fork. Ignores costs.',
  },
  bfs: {
    title: 'Breadth-first',
    summary: 'Spreads like water, nearest cells first, and finds a shortest path. Ignores costs.',
  },
  dijkstra: {
    title: 'Dijkstra',
    summary: 'Spreads to the cheapest cells first, and finds a cheapest path. Minds costs.',
  },
  astar: {
    title: 'A*',
    summary:
      'Weighs the cost so far against the distance left, and finds a cheapest path. Minds costs.',
  },
  greedy: {
    title: 'Greedy best-first',
    summary:
      'Always tries the cell that looks nearest to the goal, however it got there. Ignores costs.',
  },
  bidirectional: {
    title: 'Bidirectional',
    summary:
      'Spreads from the start and the goal in turn until the two meet on a shortest path. Ignores costs.',
  },
  iddfs: {
    title: 'Iterative deepening',
    summary:
      'Searches depth-first again and again, one move deeper each time: a shortest path. Ignores costs.',
  },
  'wall-follower': {
    title: 'Wall follower',
    summary:
      'Keeps its left hand on the wall. Needs no map, but misses a goal on an island. Ignores costs.',
  },
  tremaux: {
    title: 'Trémaux',
    summary:
      'Chalks each passage it walks and never walks one a third time. Works on foot. Ignores costs.',
  },
  'dead-end-filling': {
    title: 'Dead-end filling',
    summary:
      'Fills in every dead end, seen from above, until only the ways through are left. Ignores costs.',
  },
};

export const options = {
  format: { title: 'Style', summary: 'How walls are drawn.' },
  thickness: { title: 'Wall thickness', summary: 'The thickness of a wall, in percent of a cell.' },
  paper: { title: 'Paper', summary: 'The size of the sheet.' },
  perPage: { title: 'Mazes a page', summary: 'How many mazes share a page.' },
  solver: { title: 'Solver', summary: 'How the path is found.' },
  algo: { title: 'Algorithm', summary: 'How the maze is carved.' },
  shape: { title: 'Shape', summary: 'The shape of the cells.' },
  view: { title: 'View', summary: 'How the maze is seen while it is played.' },
  loops: { title: 'Loops', summary: 'The share of dead ends that get opened.' },
  openings: { title: 'Openings', summary: 'The share of inner walls that get opened at random.' },
  weave: { title: 'Weave', summary: 'How often passages cross over and under each other.' },
  ends: { title: 'Ends', summary: 'Where the start and the goal go.' },
  inner: { title: 'Inner algorithm', summary: 'What carves each part.' },
  chamber: {
    title: 'Chamber size',
    summary: 'The size at which dividing stops and carving starts.',
  },
  mix: { title: 'Mix', summary: 'How often it grows from a random cell rather than the newest.' },
  straightness: {
    title: 'Straightness',
    summary: 'How often a corridor keeps its direction if it can.',
  },
  shuffle: { title: 'Shuffle', summary: 'Off, it always tries the neighbours in one order.' },
  cut: { title: 'Cut', summary: 'One wall, or a cross with doors in three of its arms.' },
  stray: { title: 'Stray', summary: 'How far a cut may stray from the centre.' },
  edges: {
    title: 'Edge pull',
    summary: 'How strongly cuts are drawn to the edges, for long corridors.',
  },
  room: { title: 'Room size', summary: 'The size at which dividing stops.' },
  block: { title: 'Block size', summary: 'About how many cells a block has a side.' },
  level: { title: 'Level', summary: 'How hard the mazes are.' },
  count: { title: 'Mazes', summary: 'How many mazes to print.' },
  cellPixels: {
    title: 'Pixels a cell',
    summary: 'The scale of a PNG or SVG. Left out, it suits the size of the maze.',
  },
  terrain: {
    title: 'Terrain',
    summary: 'The share of cells that are forest or swamp, and cost more.',
  },
  rules: { title: 'Rules', summary: 'Turns the maze into a puzzle.' },
  challenge: {
    title: 'Challenge',
    summary: 'How hard a puzzle is made, from one idea to the extreme.',
  },
};

export const choices = {
  corners: 'Corners',
  farthest: 'Farthest',
  random: 'Random',
  on: 'On',
  off: 'Off',
  line: 'Line',
  cross: 'Cross',
};

export const papers = {
  a4: 'A4',
  letter: 'Letter',
};
