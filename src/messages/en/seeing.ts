export const seeing = {
  noMaze:
    'No maze was found in this picture. Crop it to the maze, or take it again in even light. If the maze is made of characters such as #, give it as text instead.',
  unlikeMaze: 'This does not look quite like a maze, so its walls may be misread.',
  cropped: 'The edge of the picture seems to cut off part of the maze.',
  severalMazes: 'The picture holds several mazes. Put the start in the one that you mean.',
  unclearWall: (pixel: string) => `It is unclear where the walls are near pixel ${pixel}.`,
  closedParts: 'Parts of the maze are closed off. It may have bridges, or a wall may be misread.',
  byMarks: 'The two marks are taken for the start and the goal.',
  byGaps: 'The gaps in the border are taken for the start and the goal.',
  byGapAndMark: 'The gap in the border is taken for the start, and the mark for the goal.',
  byGapAndCentre: 'The gap in the border is taken for the start, and the centre for the goal.',
  startShown: 'The start is the one that the picture shows.',
  goalShown: 'The goal is the one that the picture shows.',
  manyGaps: (count: number) => `The border has ${count} gaps, so the ends may be other ones.`,
  smallMark: 'The mark that is taken for the goal is so small that it may be a smudge.',
  marksOrGaps: 'The border has two gaps, which may be the ends rather than the marks.',
  loneMark: (pixel: string) =>
    `There is a mark near pixel ${pixel}, which may be the start or the goal.`,
  unclearCentre: 'The border has one gap, and nothing shows that the goal is the centre.',
  noWay: 'No way joins the start and the goal. A smudge may block it, or an end may be misplaced.',
  narrowWay: (pixel: string) =>
    `The only way leads through a very narrow gap near pixel ${pixel}, which may be a break in a wall.`,
  narrowShortcut: (pixel: string) =>
    `A narrow gap near pixel ${pixel} was taken for a break in a wall. If it is a door, the way is shorter.`,
};
