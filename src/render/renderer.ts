import { Ticker, type Renderer } from 'pixi.js';

export type RendererKind = 'webgl' | 'canvas';

// Pixi's own housekeeping would otherwise wake the page on every frame, even when idle.
Ticker.system.autoStart = false;

/** WebGL on a graphics card. Emulated in software, it is many times slower than a plain canvas. */
export function preferredRenderer(): RendererKind {
  const asked = new URLSearchParams(location.search).get('renderer')?.toLowerCase();
  if (asked === 'canvas') return 'canvas';
  const gl = document
    .createElement('canvas')
    .getContext('webgl2', { failIfMajorPerformanceCaveat: asked !== 'webgl' });
  if (!gl) return 'canvas';
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return asked !== 'webgl' && /swiftshader|llvmpipe|software|basic/i.test(name)
    ? 'canvas'
    : 'webgl';
}

export async function createRenderer(kind: RendererKind): Promise<Renderer> {
  const { Renderer } = await (kind === 'webgl'
    ? import('./webgl.ts')
    : import('./plain-canvas.ts'));
  const renderer = new Renderer();
  await renderer.init({ backgroundAlpha: 0, antialias: true, skipExtensionImports: true });
  renderer.canvas.dataset.renderer = kind;
  return renderer;
}
