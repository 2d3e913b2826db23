import type { Page } from '@playwright/test';
import { Random } from '../src/core/random.ts';
import { assertConnected } from '../src/core/testing.ts';
import { button, expect, mazeOf, open, PHONE, settled, test, winByKeys } from './support.ts';

// A longer run: MONKEY_ACTIONS=5000 MONKEY_SEED=any npx playwright test monkey
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 40);
const SEED = process.env.MONKEY_SEED ?? 'monkey';

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const KEYS =
  'q e z c r n u h x b f + - ? Space Enter Escape Escape Home End Tab Control+z Control+y'.split(
    ' ',
  );
const TEXTS = ['7', '5x3', '1x2', '1', '40', '9999', 'Fox', ' ', '<b>é😀', '-3', '#f00'];
const CONTROLS = 'button, summary, select, input:not([type=file], [type=color])';

/** Where the controls lie that a user could reach now. */
function reachable(page: Page) {
  return page.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)].flatMap((element, index) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const hit = document.elementFromPoint(left + width / 2, top + height / 2);
        const kind = element.matches('select') ? 'select' : element.getAttribute('type');
        const choices = element.querySelectorAll('option:enabled').length;
        const skipped = /^Print/.test(element.textContent);
        return element.contains(hit) && !skipped
          ? [{ index, kind, choices, left, width, y: top + height / 2 }]
          : [];
      }),
    CONTROLS,
  );
}

function actionsOn(page: Page, random: Random): (() => Promise<unknown>)[] {
  const { width, height } = page.viewportSize()!;
  const anywhere = () => [random.below(width), 110 + random.below(height / 2)] as const;
  const useControl = async () => {
    const controls = await reachable(page);
    if (controls.length === 0) return page.keyboard.press('Escape');
    const { kind, left, width, y } = random.pick(controls);
    await page.mouse.click(left + width * (0.2 + random.below(60) / 100), y);
    if (kind === 'select') await page.keyboard.press(random.pick(['ArrowDown', 'End', 'ArrowUp']));
    if (kind === 'text' || kind === 'number') {
      await page.keyboard.press('Control+a');
      await page.keyboard.insertText(random.pick(TEXTS));
    }
    if (kind === 'select' || kind === 'text') await page.keyboard.press('Enter');
  };
  const drag = async () => {
    await page.mouse.move(...anywhere());
    await page.mouse.down();
    await page.mouse.move(...anywhere(), { steps: 2 });
    await page.mouse.up();
  };
  const travel = async () => {
    if (!random.chance(30)) return;
    await page.evaluate((forward) => {
      if (forward ? navigation.canGoForward : navigation.canGoBack) history.go(forward ? 1 : -1);
    }, random.chance(40));
  };
  return [
    ...Array.from({ length: 8 }, () => useControl),
    ...Array.from(
      { length: 3 },
      () => () => page.keyboard.press(random.pick(['', 'Shift+']) + random.pick(ARROWS)),
    ),
    ...Array.from({ length: 2 }, () => () => page.keyboard.press(random.pick(KEYS))),
    () => page.mouse.click(...anywhere()),
    () => page.mouse.wheel(0, random.below(1200) - 600),
    drag,
    travel,
  ];
}

/** No fault is reported, one tab is open, and the address holds a sound maze. */
async function expectValid(page: Page) {
  const { alerts, tabs } = await page.evaluate(() => ({
    alerts: [...document.querySelectorAll('[role=alert]')].map((alert) => alert.textContent).join(),
    tabs: document.querySelectorAll('header [role=tab][aria-selected=true]').length,
  }));
  expect(alerts).not.toMatch(/went wrong|set aside|could not be loaded|undefined|NaN/);
  expect(tabs).toBe(1);
  if (page.url().includes('kept=')) return;
  const maze = mazeOf(page);
  if (maze.recipe) assertConnected(maze);
}

for (const [name, screen] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(() => {
    test.use(screen);
    test(`random use of every tab breaks nothing, on a ${name}`, async ({ page }) => {
      test.setTimeout(60_000 + 1000 * ACTIONS);
      const random = new Random(SEED, name);
      const actions = actionsOn(page, random);
      await open(page, '?seed=monkey&size=4x3');
      for (let done = 0; done < ACTIONS; done++) {
        if (done % 34 === 0) {
          await page.keyboard.press('Escape');
          await page
            .getByRole('tab', { includeHidden: true })
            .nth((done / 34) % 3)
            .dispatchEvent('click');
        }
        await random.pick(actions)();
        if (done % 5 === 0) await expectValid(page);
      }

      await page.goto('?seed=after&size=5x4&lang=en');
      await settled(page);
      await button(page, 'Restart').click();
      await winByKeys(page);
    });
  });
}
