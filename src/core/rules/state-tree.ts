import { grouped } from '../../messages/numbers.ts';
import { say } from '../../messages/phrase.ts';
import { InputError } from '../errors.ts';

/** A step of a trace has 24 bits for its node. */
export const MOST_STATES = 16_000_000;
export const NO_NODE = -1;

const FIRST_ROOM = 1 << 9;

/** The states that a search has reached, as nodes numbered from 0, each linked to its parent. */
export class StateTree {
  size = 0;
  /** By node. */
  states: Float64Array = new Float64Array(FIRST_ROOM);
  parents: Int32Array = new Int32Array(FIRST_ROOM);
  /** An open hash table of 1 + node. A `Map` takes several times the memory and the time. */
  private table = new Int32Array(2 * FIRST_ROOM);

  clear(): void {
    this.size = 0;
    this.table.fill(0);
  }

  /** The node of a state, or `NO_NODE`. */
  nodeOf(state: number): number {
    return this.table[this.placeOf(state)] - 1;
  }

  /**
   * Adds a state and gives its node, or `NO_NODE` where it is there already.
   * @throws InputError beyond `MOST_STATES`.
   */
  add(state: number, parent: number): number {
    const place = this.placeOf(state);
    if (this.table[place] !== 0) return NO_NODE;
    const node = this.size++;
    this.states[node] = state;
    this.parents[node] = parent;
    this.table[place] = node + 1;
    if (this.size === MOST_STATES) {
      throw new InputError(say.puzzles.tooManyStates(grouped(MOST_STATES)));
    }
    if (this.size === this.states.length) this.grow();
    return node;
  }

  private placeOf(state: number): number {
    const { table, states } = this;
    const last = table.length - 1;
    const mixed = Math.imul(state ^ Math.imul(state / 0x1_0000_0000, 0x85eb_ca6b), 0x9e37_79b1);
    let place = mixed >>> Math.clz32(last);
    while (table[place] !== 0 && states[table[place] - 1] !== state) place = (place + 1) & last;
    return place;
  }

  private grow(): void {
    const { states, parents, size } = this;
    this.states = new Float64Array(2 * size);
    this.parents = new Int32Array(2 * size);
    this.table = new Int32Array(4 * size);
    this.states.set(states);
    this.parents.set(parents);
    for (let node = 0; node < size; node++) this.table[this.placeOf(states[node])] = node + 1;
  }
}

/** The states from the root of a tree to a node. */
export function lineTo(
  { states, parents }: Pick<StateTree, 'states' | 'parents'>,
  node: number,
): number[] {
  const line: number[] = [];
  for (let at = node; at !== NO_NODE; at = parents[at]) line.push(states[at]);
  return line.reverse();
}
