import { openContext } from './context';

/** What a room puts on the stage. */
export interface StageView {
  /** Without a GPU, redraw at twice the resolution once all is still, to smooth the edges. */
  readonly refinesWhenStill?: boolean;
  /** Called before its first frame, and again after another view's, or after a lost context. */
  prepare(gl: WebGL2RenderingContext): void;
  /** In CSS pixels. */
  resize(width: number, height: number): void;
  /** Called before each frame. True while something is moving and another frame is wanted. */
  animate(now: number): boolean;
  draw(gl: WebGL2RenderingContext, pixelRatio: number): void;
}

interface Size {
  width: number;
  height: number;
}

const MAX_PIXEL_RATIO = 2;
const REFINE_AFTER_MS = 350;

let onDrawn = (): void => {};
export const firstFrame = new Promise<void>((resolve) => (onDrawn = resolve));

/** Browsers allow few WebGL contexts, so there is one, whose canvas moves from room to room. */
class Stage {
  private view: StageView | null = null;
  private prepared: StageView | null = null;
  private size = { width: 0, height: 0 };
  private frame = 0;
  private refinement = 0;
  private isWarm = false;

  static open(): Stage | null {
    const opened = openContext();
    return opened && new Stage(opened.canvas, opened.context, opened.isSoftware);
  }

  private constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly gl: WebGL2RenderingContext,
    /** Drawing is in software, so it is done at a lower resolution. */
    private readonly isFrugal: boolean,
  ) {
    // Otherwise a lost context would not be given back.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextrestored', () => {
      this.prepared = null;
      this.invalidate();
    });
  }

  /** Shows a view inside `host`, and returns the way to take it off. */
  show(host: HTMLElement, view: StageView): () => void {
    this.view = view;
    host.prepend(this.canvas);
    this.size = { width: 0, height: 0 };
    const fit = (): void => {
      const { clientWidth: width, clientHeight: height } = host;
      if (width === this.size.width && height === this.size.height) return;
      this.size = { width, height };
      if (width && height) view.resize(width, height);
      this.invalidate();
    };
    const observer = new ResizeObserver(fit);
    observer.observe(host);
    fit();
    return () => {
      observer.disconnect();
      if (this.view !== view) return;
      this.view = this.prepared = null;
      this.canvas.remove();
    };
  }

  /** Asks for one frame. Nothing is drawn unless something asks. */
  invalidate(): void {
    clearTimeout(this.refinement);
    this.frame ||= requestAnimationFrame(() => this.tick());
  }

  /** Draws one frame of any view on the canvas, at a size in CSS pixels. */
  paint(view: StageView, { width, height }: Size, pixelRatio: number): void {
    const { canvas, gl } = this;
    if (gl.isContextLost()) return;
    const [across, down] = [Math.floor(width * pixelRatio), Math.floor(height * pixelRatio)];
    if (canvas.width !== across) canvas.width = across;
    if (canvas.height !== down) canvas.height = down;
    if (this.prepared !== view) view.prepare(gl);
    this.prepared = view;
    view.draw(gl, pixelRatio);
  }

  /**
   * A driver compiles a shader when it first draws with it. Drawing one pixel of a view that is
   * about to be shown lets it do so while the page is being built. Only the first call does it.
   */
  warmUp(view: StageView): void {
    if (this.view || this.isWarm) return;
    this.isWarm = true;
    view.animate(performance.now());
    this.paint(view, { width: 1, height: 1 }, 1);
    // Without a fence, ANGLE holds the drawing back until something needs it.
    this.gl.deleteSync(this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0));
    this.gl.flush();
  }

  private tick(): void {
    this.frame = 0;
    const isMoving = this.view?.animate(performance.now());
    this.draw(this.isFrugal ? 1 : Math.min(devicePixelRatio, MAX_PIXEL_RATIO));
    if (isMoving) this.invalidate();
    else if (this.isFrugal && this.view?.refinesWhenStill && !this.frame) {
      this.refinement = window.setTimeout(() => this.draw(MAX_PIXEL_RATIO), REFINE_AFTER_MS);
    }
  }

  private draw(pixelRatio: number): void {
    if (!this.view || !this.size.width || !this.size.height) return;
    this.paint(this.view, this.size, pixelRatio);
    onDrawn();
  }
}

let shared: Stage | null = null;

/** Null if there is no WebGL 2. */
export function stage(): Stage | null {
  return (shared ??= Stage.open());
}

/** Asks for one frame of whatever is on the stage. */
export function redraw(): void {
  shared?.invalidate();
}
