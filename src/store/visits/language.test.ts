import { expect, test } from 'vitest';
import { inWords } from '../../messages/phrase.ts';
import { BrowserTab } from '../../platform/testing.ts';
import { languageOf } from '../language.ts';
import { rework } from '../make/editor.ts';
import { changeRecipe, changeSeed } from '../mazes/recipes.ts';
import { chooseLanguage } from '../profile.ts';
import { shareMaze, shareResult } from '../share.ts';
import { startApp } from '../start.ts';
import { Browser, PAGE, visit } from '../testing.ts';

const LINK = '?seed=fox&size=4x4';

const reading = (...languages) => Object.assign(new Browser(), { languages });

test.each([
  [['zh-CN', 'en'], '', 'zh'],
  [['de', 'zh-TW', 'en'], '', 'zh'],
  [['de'], '', 'en'],
  [['zh'], '&lang=en', 'en'],
  [['en'], '&LANG=zh-Hans', 'zh'],
  [['zh'], '&lang=constructor', 'zh'],
])('a browser that reads %j, with "%s", gets %s', async (languages, part, language) => {
  const player = await visit(LINK + part, reading(...languages));
  expect([languageOf(player.state), player.state.words.page.locale]).toEqual([language, language]);
});

test('the link’s language stays in the address but is not shared, until Settings names one', async () => {
  const player = await (await (await visit(`${LINK}&lang=zh`)).reload()).do(shareMaze);
  expect([player.link, player.shared.url, player.notice]).toEqual([
    `${LINK}&lang=zh`,
    PAGE + LINK,
    '已分享链接。',
  ]);
  await player.do(chooseLanguage, 'en');
  expect([player.link, player.notice]).toEqual([LINK, 'Link shared.']);
  await (await player.do(chooseLanguage, 'zh')).reload();
  expect(languageOf(player.state)).toBe('zh');
});

test('a language changes no maze and no record', async () => {
  const [english, chinese] = await Promise.all(
    ['en', 'zh'].map(async (language) => (await visit('?daily=today', reading(language))).win(7)),
  );
  expect([chinese.maze, chinese.link, chinese.browser.database]).toEqual([
    english.maze,
    english.link,
    english.browser.database,
  ]);
  expect((await chinese.do(shareResult)).shared.text).toBe(
    `Clew 每日迷宫 2027-01-04\n🧶 0:07\n🟥🟥🟥🟥🟥 路线效率 100%\n${PAGE}?daily=2027-01-04`,
  );
});

test('a refusal from a worker, and the name of a drawing, are in the language', async () => {
  const player = await visit('?seed=a&size=1x2&mask=ring&lang=zh');
  expect(player.error).toBe('这个链接无效。尺寸为 1x2 时，轮廓内的格子太少：迷宫至少要有 2 格。');
  const maker = await (await visit(`${LINK}&tab=make&lang=zh`)).do(rework, 'blank');
  expect(maker.state.current.own.name).toBe('手绘迷宫');
});

test.each(['１２×８', '１２ｘ８', '12＊8', '１２　乘　８'])(
  'the size %s and a full-width seed are read',
  async (size) => {
    const player = await (
      await (await visit(LINK)).do(changeRecipe, { size })
    ).do(changeSeed, 'ＯＷＬ－４２　迷宫');
    expect(player.maze.recipe).toMatchObject({ size: '12x8', seed: 'owl-42 迷宫' });
  },
);

test('a message that the first words lack sends for the rest, and never shows its code', async () => {
  const browser = new Browser();
  const app = startApp(
    new BrowserTab(browser, { links: ['?size=big'], notes: [], at: 0 }).platform,
  );
  await browser.settle();
  const shown = () => inWords(app.getState().words, app.getState().error.phrase);
  expect(shown()).toBe('This link does not work: …');
  await browser.settle();
  expect(shown()).toContain('size must look like 30x20');
});
