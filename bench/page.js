// The built site in Chromium: its first load, its frames at every size, and its memory.
import { gzipSync } from 'node:zlib';
import { withoutPrefetching } from '../scripts/prefetching.js';
import { settled } from '../scripts/settled.js';
import { withSite } from '../scripts/site.js';
import { clew, row } from './measure.js';

const FRAMES = 120;
const FRAME_MS = 1000 / 60;
const linkTo = (size, more = '') => `?seed=bench&size=${size}${more}`;
const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));
const click = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** The keys of a maze's first moves. */
function firstKeys(size) {
  const maze = clew.generate({ seed: 'bench', size });
  const path = clew.solve(maze, { solver: 'bfs' }).path.slice(0, 4 * FRAMES);
  const keyOf = (step) =>
    (Math.abs(step) === 1 ? ['Left', 'Right'] : ['Up', 'Down'])[Number(step > 0)];
  return path.slice(1).map((cell, at) => `Arrow${keyOf(cell - path[at])}`);
}

/** What a user does in each frame, after an optional beginning. */
const ACTIVITIES = {
  playing: { act: (page, frame, keys) => page.keyboard.press(keys[frame]) },
  panning: {
    begin: (page) => page.mouse.move(640, 360).then(() => page.mouse.down()),
    act: (page, frame) =>
      page.mouse.move(640 + 300 * Math.sin(frame / 12), 360 + 200 * Math.sin(frame / 17)),
    end: (page) => page.mouse.up(),
  },
  zooming: { act: (page, frame) => page.mouse.wheel(0, frame % 60 < 30 ? 40 : -40) },
  solving: {
    begin: (page) => click(page, 'Solve').then(() => page.getByRole('slider').waitFor()),
    act: () => {},
  },
};

/** The mean time between frames, and the longest main-thread task, while something is done. */
async function watch(page, act) {
  await page.evaluate(() => {
    const watched = (globalThis.watched = { frames: 0, longest: 0, began: performance.now() });
    const count = () =>
      globalThis.watched === watched && (watched.frames++, requestAnimationFrame(count));
    count();
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        watched.longest = Math.max(watched.longest, duration);
    }).observe({ type: 'longtask' });
  });
  for (let frame = 0; frame < FRAMES; frame++) await Promise.all([act(frame), nextFrame(page)]);
  return page.evaluate(() => {
    const { frames, began, longest } = globalThis.watched;
    globalThis.watched = undefined;
    return { frame: (performance.now() - began) / frames, longest };
  });
}

async function timeActivities(newPage, size, renderer) {
  const keys = firstKeys(size);
  const page = await newPage();
  await page.goto(linkTo(size, `&renderer=${renderer}`));
  await settled(page);
  const times = {};
  for (const [name, { begin, act, end }] of Object.entries(ACTIVITIES)) {
    await begin?.(page);
    times[name] = await watch(page, (frame) => act(page, frame, keys));
    await end?.(page);
  }
  await page.close();
  return times;
}

async function* frames(newPage, renderer) {
  const small = await timeActivities(newPage, 100, renderer);
  const limit = await timeActivities(newPage, 4096, renderer);
  const ratios = Object.keys(ACTIVITIES).map((name) => limit[name].frame / small[name].frame);
  yield row(`Frame time from above, 4096×4096 against 100×100, ${renderer}`, Math.max(...ratios), {
    atMost: 1.1,
  });
}

async function* hitches(newPage, renderer) {
  const times = await timeActivities(newPage, 1000, renderer);
  const slowest = Math.max(...Object.values(times).map(({ frame }) => frame));
  yield row(`Slowest mean frame, 1000×1000, ${renderer}`, slowest / FRAME_MS, { unit: 'frames' });
  const longest = Math.max(times.playing.longest, times.solving.longest);
  // The browser reports no task of three frames or fewer, so 0 means that there was none.
  yield row(`Longest task over 3 frames, 1000×1000, ${renderer}`, longest / FRAME_MS, {
    atMost: 3,
    unit: 'frames',
  });
}

/** The mean time that a frame's callbacks take, while the player turns and steps inside a maze. */
async function insideFrame(newPage, link) {
  const page = await newPage();
  await page.goto(`${link}&view=inside`);
  await settled(page);
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    const context = document.querySelector('.inside canvas').getContext('2d');
    const times = (globalThis.times = new Map());
    globalThis.requestAnimationFrame = (draw) =>
      request((now) => {
        const began = performance.now();
        draw(now);
        // Reading a pixel makes the browser finish its painting.
        context.getImageData(0, 0, 1, 1);
        times.set(now, (times.get(now) ?? 0) + performance.now() - began);
      });
  });
  for (let frame = 0; frame < 2 * FRAMES; frame++) {
    if (frame % 8 === 0) await page.keyboard.press(frame % 24 ? 'ArrowRight' : 'ArrowUp');
    await nextFrame(page);
  }
  const times = await page.evaluate(() => [...globalThis.times.values()]);
  await page.close();
  return times.reduce((sum, time) => sum + time) / times.length;
}

async function* inside(newPage, name, more) {
  const small = await insideFrame(newPage, linkTo(100, more));
  const huge = await insideFrame(newPage, linkTo(4096, more));
  yield row(`Frame cost inside ${name}, 4096×4096 against 100×100`, huge / small, { atMost: 1.1 });
}

async function* firstLoad(newPage, renderer) {
  const page = await newPage();
  const sizes = [];
  page.context().on('response', (response) => {
    if (response.url().endsWith('.js'))
      sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  await withoutPrefetching(page);
  await page.goto(`?renderer=${renderer}`);
  await settled(page);
  const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  yield row(`Gzipped script before the first maze, ${renderer}`, bytes / 1000, {
    atMost: 220,
    unit: 'kB',
  });
  await page.close();
}

/** How many frames pass between a key press and the canvas showing it. */
async function* keyLatency(newPage) {
  const page = await newPage();
  await page.goto(linkTo(1000, '&renderer=canvas'));
  let worst = 0;
  await page.evaluate(() => {
    const picture = () => document.querySelector('canvas').toDataURL();
    let before;
    addEventListener('keydown', () => (before = picture()), { capture: true });
    addEventListener('keydown', () => {
      globalThis.latency = (async () => {
        let frames = 0;
        for (; frames === 0 || picture() === before; frames++)
          await new Promise(requestAnimationFrame);
        return frames;
      })();
    });
  });
  for (const key of firstKeys(1000).slice(0, 10)) {
    await settled(page);
    await page.keyboard.press(key);
    worst = Math.max(worst, await page.evaluate(() => globalThis.latency));
  }
  yield row('From a key press to the canvas, 1000×1000', worst, { atMost: 1, unit: 'frames' });
  await page.close();
}

/** The longest frame from pressing Cut out on the largest maze until the edit is judged and kept. */
async function* cuttingOut(newPage) {
  const page = await newPage();
  await page.goto(linkTo(4096, '&tab=make'));
  const verdict = await page.getByRole('status').filter({ hasText: 'Solvable in' }).textContent();
  await click(page, 'Cut out');
  await settled(page);
  await page.evaluate(() => {
    let last = performance.now();
    globalThis.longest = 0;
    const measure = (now) => {
      globalThis.longest = Math.max(globalThis.longest, now - last);
      last = now;
      requestAnimationFrame(measure);
    };
    requestAnimationFrame(measure);
  });
  await page.mouse.move(200, 200);
  await page.mouse.down();
  await page.mouse.move(600, 260, { steps: 30 });
  await page.mouse.up();
  await page.waitForURL(/kept=/);
  await page.waitForFunction((text) => !document.body.textContent.includes(text), verdict);
  await settled(page);
  // Frames come on the screen's beat, so the time between two is a whole number of them.
  const longest = Math.round((await page.evaluate(() => globalThis.longest)) / FRAME_MS);
  yield row('Longest frame of a mask stroke and its release, 4096×4096', longest, {
    atMost: 1,
    unit: 'frames',
  });
  await page.close();
}

/** The time from a link to a finished picture, over that of the smallest maze. */
async function* opening(newPage) {
  const LESSONS = {
    'A maze': '',
    'A search': '&tab=learn&step=999999999',
    'A build': '&tab=learn&watch=generator&step=999999999',
  };
  const timeOf = async (link) => {
    const page = await newPage();
    await page.goto(link);
    if (link.includes('learn'))
      await page.waitForFunction(() => document.querySelector('.scrubber'));
    await settled(page);
    const time = await page.evaluate(() => performance.now());
    await page.close();
    return time;
  };
  const base = Math.min(await timeOf(linkTo(10)), await timeOf(linkTo(10)));
  for (const [name, more] of Object.entries(LESSONS)) {
    for (const size of ['100x100', '4096x4', '1000x1000', '4096x4096']) {
      yield row(
        `${name} from a link, ${size.replace('x', '×')}, over a 10×10 maze`,
        (await timeOf(linkTo(size, more))) / base,
      );
    }
  }
}

async function heapOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}

async function* memory(newPage) {
  const page = await newPage();
  await page.goto(linkTo(100));
  const afterMore = async (count) => {
    for (let made = 0; made < count; made++) {
      await settled(page);
      await page.keyboard.press('n');
    }
    await settled(page);
    return heapOf(page);
  };
  const early = await afterMore(20);
  yield row('Memory after 200 new mazes over after 20', (await afterMore(180)) / early, {
    atMost: 1.1,
  });
  await page.goto(linkTo(4096));
  await settled(page);
  await click(page, 'Solve');
  await click(page, 'Skip to the end');
  await settled(page);
  yield row('Page memory, 4096×4096 with its solve trace', (await heapOf(page)) / 2 ** 20, {
    atMost: 1000,
    unit: 'MB',
  });
}

/** The rows of some measurements, taken in one browser. */
async function rowsFrom(measure) {
  const rows = [];
  await withSite(async (newPage) => {
    for await (const each of measure(newPage)) rows.push(each);
  });
  return rows;
}

export async function* headlines() {
  yield* await rowsFrom(async function* (newPage) {
    yield* firstLoad(newPage, 'webgl');
    yield* keyLatency(newPage);
    yield* frames(newPage, 'canvas');
    yield* inside(newPage, 'a maze', '');
  });
}

export async function* details() {
  yield* await rowsFrom(async function* (newPage) {
    yield* firstLoad(newPage, 'canvas');
    yield* frames(newPage, 'webgl');
    for (const renderer of ['canvas', 'webgl']) yield* hitches(newPage, renderer);
    yield* inside(newPage, 'an open field', '&openings=100');
    yield* cuttingOut(newPage);
    yield* opening(newPage);
    yield* memory(newPage);
  });
}
