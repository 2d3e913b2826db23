import type { LineName, ScriptId } from '../../../core/trace/wording.ts';

/** By line of a script: a piece of its last statement in C, and in Python. */
export type Anchors<Name extends string = string> = Readonly<
  Partial<Record<Name, readonly [c: string, python: string]>>
>;

/** A pair of files in `programs/`. */
export interface Program<Name extends string = string> {
  readonly name: string;
  /** True for a search, which reads a maze. A generator prints one. */
  readonly solves: boolean;
  readonly anchors: Anchors<Name>;
}

const BACKTRACK = ['size--;', 'stack.pop()'] as const;
const FOUND = ['return 1;', 'return path_to('] as const;

/** The closing phase of the searches that keep links. */
export const DRAWING: Anchors<LineName<'path'>> = {
  tie: ['tile = parent[goal]', 'for tile in path'],
  lay: ['tile = parent[tile]', 'maze[tile] = "*"'],
};

export const PROGRAMS: { readonly [Id in ScriptId]?: Program<LineName<Id>> } = {
  dfsCarving: {
    name: 'dfs-carve',
    solves: false,
    anchors: {
      start: ['stack[size++] = (Cell)', 'stack = [(x, y)]'],
      advance: ['stack[size++] = next', 'stack.append(near)'],
      backtrack: BACKTRACK,
    },
  },
  division: {
    name: 'division',
    solves: false,
    anchors: {
      start: ['stack[size++] = field', 'stack = [field]'],
      pop: ['stack[--size]', 'stack.pop()'],
      wall: ['fill(wall', 'fill(wall'],
      door: ['fill(door_in', 'fill(door_in'],
      push: ['stack[size++] = first', 'stack += '],
    },
  },
  dfsSearch: {
    name: 'dfs-search',
    solves: true,
    anchors: {
      start: ['stack[size++] = start', 'stack = [start]'],
      found: ['return 1;', 'return stack'],
      advance: ['stack[size++] = next', 'stack.append(near)'],
      backtrack: BACKTRACK,
    },
  },
  bfsSearch: {
    name: 'bfs-search',
    solves: true,
    anchors: {
      start: ['queue[back++] = start', 'deque([start])'],
      take: ['queue[front++]', 'queue.popleft()'],
      found: FOUND,
      add: ['queue[back++] = next', 'queue.append(near)'],
    },
  },
  astar: {
    name: 'astar-search',
    solves: true,
    anchors: {
      start: ['add(start', 'heap = ['],
      take: ['= take_lowest()', 'heappop(heap)'],
      found: FOUND,
      add: ['add(next', 'heappush(heap'],
    },
  },
};
