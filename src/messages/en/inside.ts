export const views = {
  map: { title: 'Map', summary: 'See the whole maze from above.' },
  fog: { title: 'Fog', summary: 'See only what is in sight, and what you have seen.' },
  inside: { title: 'Inside', summary: 'Walk between the walls, with only your thread to go by.' },
};

export const inside = {
  byKeys: '↑ steps, ← → turn, ↓ turns round. Your thread shows where you have been.',
  byTouch: 'Tap ahead to step, at the sides to turn.',
  map: 'Map',
  mapHelp: 'Look at the map, which counts as help',
  hint: (bearing: string) => `Hint: the way lies ${bearing}.`,
  moves: { up: 'Step forward', right: 'Turn right', down: 'Turn round', left: 'Turn left' },
};

export const bearings = {
  ahead: 'ahead',
  'ahead-right': 'ahead to the right',
  right: 'to the right',
  'behind-right': 'behind to the right',
  behind: 'behind',
  'behind-left': 'behind to the left',
  left: 'to the left',
  'ahead-left': 'ahead to the left',
};
