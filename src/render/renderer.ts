import { Ticker, type Renderer } from 'pixi.js';

export type RendererKind = 'webgl' | 'canvas';

// Pixi's own housekeeping would otherwise wake the page on every frame, even when idle.
Ticker.system.autoStart = false;

/** WebGL on a graphics card. Emulated in software, it is many times slower than a plain canvas. */
export function preferredRenderer(): RendererKind {
  const asked = new URLSearchParams(location.search).get('renderer')?.toLowerCase();
  if (asked === 'canvas' || asked === 'webgl') return asked;
  return hasGraphicsCard() ? 'webgl' : 'canvas';
}

export async function createRenderer(kind: RendererKind): Promise<Renderer> {
  const { Renderer } = await (kind === 'webgl'
    ? import('./webgl.ts')
    : import('./plain-canvas.ts'));
  const renderer = new Renderer();
  const antialias = kind === 'canvas' || hasGraphicsCard();
  await renderer.init({ backgroundAlpha: 0, antialias, skipExtensionImports: true });
  // A shader that picks among many textures is slow in software, and a few dozen tiles need none.
  renderer.limits.maxBatchableTextures = 1;
  renderer.canvas.dataset.renderer = kind;
  return renderer;
}

let accelerated: boolean | undefined;

function hasGraphicsCard(): boolean {
  if (accelerated !== undefined) return accelerated;
  const options: WebGLContextAttributes = { failIfMajorPerformanceCaveat: true };
  const gl = document.createElement('canvas').getContext('webgl2', options);
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl?.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  accelerated = gl !== null && !/swiftshader|llvmpipe|software|basic/i.test(name);
  return accelerated;
}
