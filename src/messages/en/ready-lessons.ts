export const readyLessons = {
  field: {
    title: 'An open field',
    question:
      'Nothing is in the way here, until you draw it. What shape does breadth-first search spread in?',
    answer:
      'A diamond: the cells at one number of moves from the start. With diagonal moves it is a square.',
  },
  shuffle: {
    title: 'Why shuffle?',
    question:
      'This generator always tries the neighbours in the same order. What maze will it make?',
    answer:
      'One long corridor, with hardly a choice in it. All the variety of a depth-first maze comes from shuffling the neighbours.',
  },
  'stack-queue': {
    title: 'Stack against queue',
    question:
      'One search takes the newest cell that waits, and the other the oldest. Which finds the shorter path, and why?',
    answer:
      'The queue. It takes all cells at one distance before any that are farther, so it first meets the goal by a shortest path. The stack follows one path as far as it goes.',
  },
  backtracking: {
    title: 'Backtracking',
    question: 'The search has run into a dead end. How far back will it go?',
    answer:
      'Only to the last cell on its thread that still has a new neighbour. The stack holds the thread, so it pops one cell at a time until then.',
  },
  prim: {
    title: "Why Prim's mazes differ",
    question: "Both are perfect mazes on the same cells. Why has Prim's so many short dead ends?",
    answer:
      "Depth-first carving goes on from the newest cell, so a corridor grows until it is boxed in. Prim's goes on from any cell of its edge, so each branch is soon cut off by its neighbours.",
  },
  division: {
    title: 'Recursive division',
    question:
      'Each new wall gets exactly one gap. Why is there still one way, and only one, between any two cells?',
    answer:
      'By recursion. If each half has one way between any two of its cells, one gap between the halves joins them without a loop. A region one cell wide is a corridor, which ends the recursion.',
  },
  greedy: {
    title: 'A trap for greedy search',
    question:
      'Both searches use the same estimate. Why does the greedy one come out with the longer path?',
    answer:
      'It goes only by how near the goal looks, and forgets the moves that it has made. A* adds them to the estimate, so a detour counts against itself.',
  },
  swamp: {
    title: 'Through a swamp',
    question:
      'A swamp cell costs 8, and open ground 1. Breadth-first search takes fewer moves. Whose path is cheaper?',
    answer:
      "Dijkstra's. Breadth-first search counts moves and wades straight through. Dijkstra's algorithm takes the cheapest cell next, so it has walked round before it is far into the swamp.",
  },
  astar: {
    title: 'Dijkstra against A*',
    question: 'Both find a cheapest path. Why does A* look at fewer cells?',
    answer:
      "Dijkstra's algorithm spreads evenly, by the cost so far, g. A* adds an estimate of the rest, h, and takes the lowest g + h, so cells that lead away from the goal wait. As h is never too high, none that waits can hide a cheaper path.",
  },
  overweight: {
    title: 'An overweighted A*',
    question:
      'Here A* multiplies its estimate by 5, and looks at very few cells. What has it given up?',
    answer:
      'The cheapest path. Each step nearer takes 5 off the score and a forest adds only 3, so it never looks for the way round. Try a weight of 1: the estimate is then never too high, and it finds that way.',
  },
  island: {
    title: 'A wall follower on an island',
    question:
      'It keeps one hand on the wall, and there is a way to the goal. Why does it never get there?',
    answer:
      'The walls round the goal touch no other wall. A hand that starts on the outer wall stays on it, and comes back to where it began. Join a corner of the island to the outer wall with the Wall brush, and see.',
  },
};
