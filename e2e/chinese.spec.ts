import type { Page } from '@playwright/test';
import {
  button,
  expect,
  fakeShareSheet,
  keysAlong,
  mazeOf,
  open,
  PHONE,
  pressAll,
  solutionOf,
  SWEEP,
  test,
} from './support.ts';

test.use({ ...PHONE, locale: 'zh-CN' });

const LINK = '?seed=迷宫&size=4x3';
const tab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click();

/** Names, file types and the legends of keys, which are the same in Chinese. */
const KEPT =
  /TypeScript|Python|clew|English|SVG|PNG|PDF|ASCII|Moving AI|Shift|Ctrl|Home|End|Esc|http\S+/gi;

/** Nothing that is seen or heard is English, and nothing is wider than the screen or its button. */
async function expectChinese(page: Page, landmark: string) {
  await expect(page.getByText(landmark).first()).toBeAttached();
  const { words, spilling } = await page.evaluate(() => {
    const all = [...document.querySelectorAll<HTMLElement>('#app *')];
    const labels = all.flatMap((each) =>
      ['aria-label', 'title', 'placeholder', 'alt'].map((name) => each.getAttribute(name)),
    );
    const texts = all.flatMap((each) =>
      [...each.childNodes].map((node) => (node instanceof Text ? node.data : '')),
    );
    const spills = (each: HTMLElement) =>
      each.matches('.button:not(.narrator *)') &&
      (each.scrollWidth > each.clientWidth + 1 || each.getBoundingClientRect().right > innerWidth);
    return {
      words: [document.title, ...labels, ...texts].join('\n'),
      spilling: all.filter(spills).map((each) => each.outerHTML),
    };
  });
  expect([words.replace(KEPT, '').match(/.*[a-z]{2}.*/gi), spilling]).toEqual([null, []]);
}

test('a maze is won and shared in Chinese, with no English loaded or left', async ({
  page,
  baseURL,
}) => {
  const scripts: Promise<string>[] = [];
  page.context().on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.text());
  });
  await open(page, LINK);
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await expectChinese(page, '滑动屏幕');
  expect((await Promise.all(scripts)).join()).not.toMatch(/Lead the thread|seed must not be/);

  const maze = mazeOf(page);
  await pressAll(page, keysAlong(maze, solutionOf(maze)));
  await page.getByText('和算法比一比').click();
  await expectChinese(page, '正是最少步数');
  const shared = await fakeShareSheet(page);
  await button(page, '发送你的影子').click();
  expect(await shared()).toMatchObject({
    text: expect.stringContaining('你能更快吗'),
    url: expect.stringContaining(`${baseURL}?seed=`),
  });
  await button(page, '关闭').click();

  await button(page, '求解').click();
  await expectChinese(page, '回到我的进度');
  await page.keyboard.press('?');
  await expectChinese(page, '斜向移动');
  await button(page, '关闭').click();
  await button(page, '每日迷宫').click();
  await expect(page).toHaveURL(/daily=/);
  await button(page, '提示').click();
  await expectChinese(page, '我再试试');
  await button(page, '我再试试').click();
  await button(page, '设置').click();
  await expectChinese(page, '闯关星数');
  await button(page, 'English').click();
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
});

test('the chooser, every lesson and all of Make are in Chinese', SWEEP, async ({ page }) => {
  await open(page, `${LINK}&algo=hybrid`);
  await button(page, '选择迷宫').click();
  for (const [name, landmark] of Object.entries({
    闯关: '开始闯关',
    每日: '尚未完成',
    自由玩: '牛头怪',
  })) {
    await tab(page, name);
    await expectChinese(page, landmark);
  }
  for (const name of ['算法', '轮廓', '环路、立交与起终点'])
    await page.getByRole('heading', { name, exact: true }).click();
  await page.getByLabel('尺寸').fill('很大');
  await page.keyboard.press('Enter');
  await expectChinese(page, '尺寸应写成');

  await tab(page, '学习');
  await button(page, '前进一步').click();
  await expect(
    page.getByRole('list', { name: '伪代码' }).locator('[aria-current]').last(),
  ).toHaveText('起点入栈');
  await expectChinese(page, '把线系在第 1 行第 1 列。');
  for (const [lesson, landmark] of Object.entries({
    生成: '递归分割',
    对比: '峰值内存',
    生成算法: '走廊长度',
    距离: '最远的格子',
  })) {
    if (lesson === '生成算法')
      await page.getByRole('combobox', { name: '对比' }).selectOption('generators');
    else await button(page, lesson).click();
    await expectChinese(page, landmark);
  }

  await tab(page, '制作');
  await button(page, '从空白开始').click();
  await pressAll(page, ['Shift+ArrowRight']);
  await expectChinese(page, '已画墙');
  for (const [section, landmark] of Object.entries({
    打开: '选择文件',
    导出: '墙的粗细',
    练习纸: '第 1 页，共 2 页',
  })) {
    await button(page, section).click();
    await expectChinese(page, landmark);
  }
  await button(page, '选择迷宫').click();
  await tab(page, '我的');
  await button(page, '重命名、复制、导出或删除').click();
  await expectChinese(page, '手绘迷宫');
});
