/** What helps to follow an algorithm from step to step. */
export const following = {
  inHand: 'Region in hand',
  waiting: 'Waiting, by depth',
  wall: 'This wall',
  noBacktrack: 'No backtrack is left.',
};
