/** Ends the typing in a field, which on iOS goes on through a tap on a button. */
export function commitTyping(): void {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.type === 'text') field.blur();
}
