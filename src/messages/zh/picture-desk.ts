import { grouped } from '../numbers.ts';
import type { Words } from '../words.ts';

export const picture: Words['picture'] = {
  title: '图片',
  stage: '图片，以及 Clew 看到的墙、起点和终点。用方向键移动光标。',
  damaged: '这张图片已损坏，或此浏览器无法读取这种图片',
  cells: (columns, rows) => `${grouped(columns)}×${grouped(rows)} 格`,
  tiles: (columns, rows) => `${grouped(columns)}×${grouped(rows)} 个方块`,
  found: { way: '有路可通。', none: 'Clew 没有看到通路。' },
  unsure: '可能有路可通。',
  needs: { from: '迷宫从哪里开始？请选出位置。', to: '终点在哪里？请选出位置。' },
  check: '请核对',
  blocked: '求解会显示从起点能到达哪里。擦掉挡路的东西，或移动起点、终点。',
  tools: {
    look: { title: '移动', help: '蓝色是 Clew 认作墙的部分。拖动红色起点或绿色终点可以移动它。' },
    from: { title: '起点', help: '在通道里选一处作为起点，或把它拖过去。' },
    to: { title: '终点', help: '在通道里选一处作为终点，或把它拖过去。' },
    wall: { title: '画墙', help: '在墙的缺口上画一笔，把它补上。放大后可以画得更细。' },
    floor: { title: '擦除', help: '擦掉不是墙的污迹。放大后可以擦得更细。' },
  },
  walls: '显示 Clew 看到的墙',
  route: {
    sure: { show: '显示路线', save: '连同路线导出' },
    proposed: { show: '显示推测的路线', save: '连同推测的路线导出' },
  },
  adopt: '使用这个迷宫',
  adoptHelp: '把它变成可以玩、编辑和打印的迷宫',
  noGrid: 'Clew 在这里看不到方格，所以只能求解这张图片，不能把它变成可以玩的迷宫。',
  skip: '跳到结尾',
  another: '选择其他文件',
  close: '关闭图片',
  keys: {
    cursor: { does: '移动光标', keys: '方向键' },
    fine: { does: '小步移动', keys: 'Shift + 方向键' },
    tool: { does: '选择工具', keys: '1 到 5' },
    use: { does: '放置起点或终点；开始或结束一笔', keys: '空格' },
    undo: { does: '撤销', keys: 'Ctrl + Z' },
    solve: { does: '显示路线', keys: 'R 键' },
    zoom: { does: '缩放', keys: '+、− 和 F' },
  },
};
