export const views = {
  map: { title: 'Map', summary: 'See the whole maze from above.' },
  fog: { title: 'Fog', summary: 'See only what is in sight, and what you have seen.' },
  inside: { title: 'Inside', summary: 'Walk between the walls, with only your thread to go by.' },
};
