import type { Theme } from '../../draw/themes.ts';
import type { InsideView } from '../../store/views/view.ts';
import type { InsidePane } from './inside-pane.ts';

/** The place of the view from inside on the stage. Its code is fetched when it is first shown. */
export class InsideSlot {
  readonly element = document.createElement('div');
  private readonly onLoad: () => void;
  private readonly onFailure: () => void;
  private pane?: InsidePane;
  private asked = false;

  constructor(onLoad: () => void, onFailure: () => void) {
    this.onLoad = onLoad;
    this.onFailure = onFailure;
    this.element.className = 'inside';
    this.element.hidden = true;
  }

  get shown(): boolean {
    return !this.element.hidden;
  }

  get ready(): boolean {
    return !this.shown || this.pane !== undefined;
  }

  present(view: InsideView | undefined): void {
    if (this.shown === Boolean(view)) return;
    this.element.hidden = !view;
    this.pane?.clear();
    if (!view || this.asked) return;
    this.asked = true;
    import('./inside-pane.ts').then(
      ({ InsidePane }) => {
        this.pane = new InsidePane(this.element);
        this.onLoad();
      },
      () => {
        this.asked = false;
        this.onFailure();
      },
    );
  }

  /** True while anything is still moving. */
  draw(view: InsideView | undefined, theme: Theme, elapsed: number): boolean {
    return Boolean(view && this.pane?.draw(view, theme, elapsed));
  }
}
