// Keeps an element filled with its figure: at the right width, only while near the screen, and draggable.
import { type ElementPart, noChange } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import type { Values } from "../form/fields.js";
import { type Drawing, draw } from "./draw.js";
import type { Figure, Handle } from "./figure.js";
import { heightOf } from "./layout.js";

/** A dragged value, to as many digits as a pixel can tell. */
function valueAt({ x }: Drawing, pixel: number): string {
  const value = Math.min(Math.max(x.invert(pixel), x.domain[0]), x.domain[1]);
  const unit = 10 ** Math.floor(Math.log10(Math.abs(x.invert(pixel + 1) - x.invert(pixel - 1))));
  return String(Number((Math.round(value / unit) * unit).toPrecision(12)));
}

class Drawn extends AsyncDirective {
  private host: HTMLElement | undefined;
  private figure: Figure | undefined;
  private movable: Handle[] = [];
  private change: ((values: Values) => void) | undefined;
  private shown: Drawing | undefined;
  private width = 0;
  private near = false;
  private later: ReturnType<typeof setTimeout> | undefined;
  private watching = new AbortController();

  render(_figure: Figure, _movable: Handle[], _change: (values: Values) => void) {
    return noChange;
  }

  override update({ element }: ElementPart, [figure, movable, change]: Parameters<this["render"]>) {
    this.movable = movable;
    this.change = change;
    if (figure === this.figure) return noChange;
    this.figure = figure;
    if (!this.host) {
      this.host = element as HTMLElement;
      this.reconnected();
    }
    this.host.classList.toggle("draggable", movable.length > 0);
    this.refresh();
    return noChange;
  }

  protected override reconnected(): void {
    const host = this.host as HTMLElement;
    this.watching = new AbortController();
    const { signal } = this.watching;
    const sizes = new ResizeObserver(([entry]) => {
      const width = Math.floor(entry?.contentRect.width ?? 0);
      if (width === this.width) return;
      this.width = width;
      // Changing the height of an observed element from its own callback is reported as a loop.
      sizes.unobserve(host);
      this.refresh();
      requestAnimationFrame(() => signal.aborted || sizes.observe(host));
    });
    const nearness = new IntersectionObserver((entries) => this.setNear(Boolean(entries.at(-1)?.isIntersecting)), {
      rootMargin: "200px",
    });
    sizes.observe(host);
    nearness.observe(host);
    addEventListener("beforeprint", () => this.setNear(true), { signal });
    host.addEventListener("pointerdown", (event) => this.drag(event), { signal });
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      nearness.disconnect();
    });
  }

  protected override disconnected(): void {
    this.watching.abort();
  }

  private setNear(near: boolean): void {
    this.near = near;
    if (near && !this.shown) this.refresh();
  }

  private refresh(): void {
    const { host, figure, width } = this;
    if (!host || !figure || width === 0) return;
    clearTimeout(this.later);
    this.shown = this.near ? draw(figure, width, this.movable) : undefined;
    host.replaceChildren(...(this.shown ? [this.shown.svg] : []));
    host.style.height = this.shown ? "" : `${heightOf(figure, width)}px`;
    if (this.shown) return;
    // A figure that is off the screen is drawn once typing pauses.
    this.later = setTimeout(() => this.drawAnyway(), 250);
  }

  private drawAnyway(): void {
    const { near } = this;
    this.setNear(true);
    this.near = near;
  }

  /** The scale is that of the figure when the drag began, and the window listens, since the figure is replaced. */
  private drag(start: PointerEvent): void {
    const { shown, change } = this;
    if (!shown || !change || start.button !== 0) return;
    const { left } = shown.svg.getBoundingClientRect();
    const distance = (value: number) => Math.abs(shown.x.apply(value) - (start.clientX - left)) || 0;
    const [handle] = this.movable.toSorted((a, b) => distance(a.value) - distance(b.value));
    if (!handle) return;
    const move = (event: PointerEvent) => change({ [handle.key]: valueAt(shown, event.clientX - left) });
    const dragging = new AbortController();
    const { signal } = dragging;
    addEventListener("pointermove", move, { signal });
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => dragging.abort(), { signal });
    // A touch may be the start of a scroll.
    if (start.pointerType === "mouse") move(start);
  }
}

export const drawn = directive(Drawn);
