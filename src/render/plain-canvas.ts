import 'pixi.js/unsafe-eval';

export { CanvasRenderer as Renderer } from 'pixi.js';
