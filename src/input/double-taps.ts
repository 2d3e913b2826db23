/** Where a button goes away as it is pressed, a double tap must not also press what takes its place. */
export function ignoreSecondTaps(): void {
  let isGone = (): boolean => false;
  const check = (event: MouseEvent): void => {
    if (event.detail === 2 && isGone()) {
      event.preventDefault();
      event.stopPropagation();
    }
    const button = (event.target as Element).closest('button');
    const label = button?.textContent;
    // Preact may use the same element for the next button.
    isGone = () => button !== null && (!button.isConnected || button.textContent !== label);
  };
  document.addEventListener('click', check, { capture: true });
}
