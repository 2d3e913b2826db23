import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** Runs axe. A theme changes only how things look, so in all but one the contrast is enough. */
export async function expectAccessible(page: Page, scope = 'html', onlyContrast = false) {
  // Text that is still fading in has too little contrast.
  await page.evaluate(() => {
    for (const fade of document.getAnimations()) {
      if (fade.effect?.getComputedTiming().endTime !== Infinity) fade.finish();
    }
  });
  const axe = new AxeBuilder({ page }).include(scope).setLegacyMode();
  if (onlyContrast) axe.withRules('color-contrast');
  const { violations } = await axe.analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

/** Runs axe in the dark theme and the light one. */
export async function expectAccessibleInBoth(page: Page, scope = 'html') {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await expectAccessible(page, scope, colorScheme === 'dark');
  }
}
