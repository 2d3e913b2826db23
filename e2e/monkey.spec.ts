import type { Page } from '@playwright/test';
import { Random } from '../src/core/random.ts';
import { assertConnected } from '../src/core/testing.ts';
import { rings, RULED } from '../src/store/picture/testing.ts';
import {
  button,
  expect,
  FORKED,
  keysAlong,
  mazeOf,
  open,
  PHONE,
  pressAll,
  settled,
  solutionOf,
  test,
  winByKeys,
} from './support.ts';

// A longer run: MONKEY_ACTIONS=5000 MONKEY_SEED=any npx playwright test monkey
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 20);
const SEED = process.env.MONKEY_SEED ?? 'monkey';

/** The actions in one area, before the next is entered. */
const STAY = Math.min(20, ACTIONS / 4);

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
const KEYS =
  'q e z c r n u h x b f + - ? Space Enter Escape Escape Home End Tab Control+z Control+y'.split(
    ' ',
  );
const TEXTS = ['7', '5x3', '1x2', '1', '40', '9999', 'Fox', ' ', '<b>é😀', '-3', '#f00'];
const ANSWERS = ['0,0\n1,0\n2,0\n3,0\n3,1\n3,2', 'RRRDD', 'D D', 'no path', '#####\n#S*E#\n#####'];
const CONTROLS = 'button, summary, select, textarea, input:not([type=file], [type=color])';

/** Opens a link as Back does, without the cost of loading the page again. */
async function go(page: Page, link: string) {
  await page.evaluate((to) => {
    document.querySelector<HTMLElement>('#tab-play')!.click();
    history.pushState(null, '', location.pathname + to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, link);
  await settled(page);
}

async function paste(page: Page, what: File | string) {
  const content = typeof what === 'string' ? what : [...new Uint8Array(await what.arrayBuffer())];
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    if (typeof pasted === 'string') clipboardData.setData('text/plain', pasted);
    else clipboardData.items.add(new File([Uint8Array.from(pasted)], 'maze.png'));
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, content);
}

async function openChooser(page: Page, link: string, tab: string) {
  await go(page, link);
  await page.locator('.summary').dispatchEvent('click');
  await page.locator(`#tab-${tab}`).dispatchEvent('click');
}

interface Area {
  /** What is on the page while the monkey is there, in any language. */
  readonly sign: string;
  readonly enter: (page: Page, random: Random) => Promise<unknown>;
}

const PUZZLES = ['keys', 'ice', 'minotaur'];
const AREAS: Record<string, Area> = {
  play: { sign: '.play-bar', enter: (page) => go(page, '?seed=monkey&size=4x3') },
  learn: { sign: '.lessons', enter: (page) => go(page, '?seed=monkey&size=4x3&tab=learn') },
  puzzles: {
    sign: PUZZLES.map((rules) => `[data-teaches=${rules}]`).join(),
    enter: (page, random) =>
      go(page, `?seed=monkey&size=4x4&challenge=0&rules=${random.pick(PUZZLES)}`),
  },
  answers: {
    sign: '.card.checked',
    async enter(page, random) {
      await go(page, `${FORKED}&tab=learn&watch=answer`);
      await paste(page, random.pick(ANSWERS));
    },
  },
  make: { sign: '.make .segmented', enter: (page) => go(page, '?seed=monkey&size=4x3&tab=make') },
  journey: {
    sign: '.trail',
    enter: (page, random) => openChooser(page, `?journey=${1 + 8 * random.below(7)}`, 'journey'),
  },
  pictures: {
    sign: '.picture [data-painted]',
    async enter(page, random) {
      await go(page, FORKED);
      await paste(page, random.chance(50) ? RULED : rings(true));
    },
  },
  mine: { sign: '.mine li', enter: (page) => openChooser(page, FORKED, 'mine') },
};

/** Where the controls lie that a user could reach now. */
function reachable(page: Page) {
  return page.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)].flatMap((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const hit = document.elementFromPoint(left + width / 2, top + height / 2);
        const kind = element.matches('select, textarea')
          ? element.localName
          : element.getAttribute('type');
        const inHeader = element.closest('.masthead') !== null;
        const skipped = /^Print/.test(element.textContent);
        return element.contains(hit) && !skipped
          ? [{ kind, inHeader, left, width, y: top + height / 2 }]
          : [];
      }),
    CONTROLS,
  );
}

function actionsOn(page: Page, random: Random): (() => Promise<unknown>)[] {
  const { width, height } = page.viewportSize()!;
  const anywhere = () => [random.below(width), 110 + random.below(height / 2)] as const;
  const useControl = async () => {
    // Most of the header leads out of the area, so it is used less.
    const withHeader = random.chance(25);
    const controls = (await reachable(page)).filter(({ inHeader }) => withHeader || !inHeader);
    if (controls.length === 0) return page.keyboard.press('Escape');
    const { kind, left, width, y } = random.pick(controls);
    await page.mouse.click(left + width * (0.2 + random.below(60) / 100), y);
    if (kind === 'select') await page.keyboard.press(random.pick(['ArrowDown', 'End', 'ArrowUp']));
    if (kind === 'text' || kind === 'number' || kind === 'textarea') {
      await page.keyboard.press('Control+a');
      await page.keyboard.insertText(random.pick(kind === 'textarea' ? ANSWERS : TEXTS));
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
    await page.evaluate(async (forward) => {
      if (forward && navigation.canGoForward) await navigation.forward().committed;
      if (!forward && navigation.canGoBack) await navigation.back().committed;
    }, random.chance(40));
  };
  // Chance alone would hardly ever win a maze.
  const win = async () => {
    if (page.url().includes('kept=') || !(await page.locator('.play-bar').isVisible())) return;
    const maze = mazeOf(page);
    const path = maze.grid.size <= 50 && solutionOf(maze);
    if (path) await pressAll(page, ['x', ...keysAlong(maze, path)]);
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
    win,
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

// The screens begin in different areas, so that even the short run covers all between them.
for (const [name, screen, first] of [
  ['desktop', {}, 0],
  ['phone', PHONE, 4],
] as const) {
  test.describe(() => {
    test.use(screen);
    test(`random use of every area breaks nothing, on a ${name}`, async ({ page }) => {
      test.setTimeout(60_000 + 1000 * ACTIONS);
      const random = new Random(SEED, name);
      const actions = actionsOn(page, random);
      const areas = Object.entries(AREAS);
      await open(page, '?seed=monkey&size=4x3');
      let inArea = 0;
      for (let visit = 0; visit < ACTIONS / STAY; visit++) {
        const [area, { sign, enter }] = areas[(first + visit) % areas.length];
        await enter(page, random);
        await expect(page.locator(sign).first(), `reaches ${area}`).toBeVisible();
        for (let done = 0; done < STAY; done++) {
          if ((await page.locator(sign).count()) > 0) inArea++;
          await random.pick(actions)();
          if (done % 5 === 4) await expectValid(page);
        }
      }
      expect(inArea, 'actions made in the area that was entered').toBeGreaterThan(ACTIONS / 3);

      await page.goto('?seed=after&size=5x4&lang=en');
      await settled(page);
      await button(page, 'Restart').click();
      await winByKeys(page);
    });
  });
}
