// Replaces Pixi's generated shader code, which a strict content security policy forbids.
import 'pixi.js/unsafe-eval';

export { WebGLRenderer as Renderer } from 'pixi.js';
