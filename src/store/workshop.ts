import { Lane } from '../worker/lane.ts';
import type { Workshop } from '../worker/workshop.ts';

function spawn(): Worker {
  return new Worker(new URL('../worker/workshop.ts', import.meta.url), { type: 'module' });
}

/** For work that the user asked for and waits on. */
export const workshopLane = new Lane<Workshop>(spawn);

// These two work unasked, so they must not cancel that work, or each other's.
export const inspectionLane = new Lane<Workshop>(spawn);
export const previewLane = new Lane<Workshop>(spawn);
