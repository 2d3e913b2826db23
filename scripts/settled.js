/** Waits until no work is in hand and the stage has drawn all that there is to draw. */
export async function settled(page) {
  await page.evaluate(async () => {
    for (let still = 0; still < 3; await new Promise(requestAnimationFrame)) {
      const resting = document.querySelector('[data-settled]') && !document.querySelector('.busy');
      still = resting ? still + 1 : 0;
    }
  });
}
