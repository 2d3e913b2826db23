import { Container, type Renderer } from 'pixi.js';
import type { Theme } from '../draw/themes.ts';
import type { View } from '../store/views/view.ts';
import { Backdrop } from './backdrop.ts';
import type { Camera, Frame } from './camera.ts';
import { Markers } from './markers.ts';
import { Minimap } from './minimap.ts';
import { createRenderer, type RendererKind } from './renderer.ts';
import { drawRulers, hasRulers } from './rulers.ts';

/** One maze on the stage, with a caption and a canvas of its own. */
export class Pane {
  readonly element = document.createElement('div');
  readonly holder = document.createElement('div');
  readonly markers = new Markers();
  readonly minimap = new Minimap();
  private readonly caption = document.createElement('div');
  private readonly backdrop = new Backdrop();
  private root = new Container();
  private readonly wake: () => void;
  private renderer?: Renderer;

  /** `wake` asks for a frame. */
  constructor(wake: () => void) {
    this.wake = wake;
    this.element.className = 'pane';
    this.caption.className = 'pane-caption';
    this.holder.className = 'pane-canvas';
    this.element.append(this.caption, this.holder);
  }

  /** Starts drawing with a renderer, and goes on with a plain canvas if WebGL fails or is lost. */
  async use(kind: RendererKind): Promise<void> {
    const previous = this.renderer;
    this.renderer = undefined;
    previous?.destroy();
    try {
      this.renderer = await createRenderer(kind);
    } catch (error) {
      if (kind === 'canvas') throw error;
      return this.use('canvas');
    }
    // A root remembers its drawing instructions, which are those of one renderer.
    this.root = new Container();
    this.root.addChild(
      this.backdrop.container,
      this.markers.sketch.container,
      this.minimap.container,
    );
    const { canvas } = this.renderer;
    canvas.addEventListener('webglcontextlost', () => void this.use('canvas'), { once: true });
    this.holder.replaceChildren(canvas);
    this.wake();
  }

  get ready(): boolean {
    return this.renderer !== undefined;
  }

  get frame(): Frame {
    const { width, height } = this.holder.getBoundingClientRect();
    const pixels = (length: number): number =>
      Math.max(1, Math.round(Math.floor(length) * devicePixelRatio));
    return { width: pixels(width), height: pixels(height), pixelRatio: devicePixelRatio };
  }

  /** Shows the pane under a view's caption or, without a view, hides it and frees its scene. */
  present(view: View | undefined): void {
    const caption = view?.caption ?? '';
    if (this.caption.textContent !== caption) this.caption.textContent = caption;
    if (this.element.hidden !== !view) this.element.hidden = !view;
    if (!view) this.clear();
  }

  clear(): void {
    for (const part of [this.backdrop, this.minimap, this.markers]) part.clear();
  }

  /** True where painting is left for the next frame. */
  draw(view: View, theme: Theme, camera: Camera, deadline: number): boolean {
    const { renderer, backdrop, markers, minimap } = this;
    if (!renderer) return false;
    const { width, height, pixelRatio } = camera.frame;
    if (renderer.width !== width || renderer.height !== height) {
      renderer.resize(width, height);
      renderer.canvas.style.width = `${width / pixelRatio}px`;
      renderer.canvas.style.height = `${height / pixelRatio}px`;
    }
    backdrop.container.position.copyFrom(camera.origin);
    const painting = backdrop.update(view.scene, theme, camera, markers.loose, deadline);
    const mapping = minimap.update(view.scene, theme, camera, markers.place, deadline);
    markers.draw(view, theme, camera);
    if (hasRulers(view)) drawRulers(markers.sketch, view.scene.board.grid.plan, theme, camera);
    renderer.render(this.root);
    return painting || mapping;
  }
}
