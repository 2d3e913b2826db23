/** On a phone the maze scrolls away with the panel, so whatever changes the whole of it brings it back. */
export function scrollBack(): void {
  document.querySelector('#tab-panel')?.scrollTo(0, 0);
}
