// A figure as a file: always the same size, and in the light theme.
import { draw } from "./draw.js";
import type { Figure } from "./figure.js";

const width = 640;
const margin = 12;
const pixelsPerUnit = 3;

/** `beside` is any element under the theme, whose colours the file gets in place of variables. */
export async function svgOf(figure: Figure, beside: Element): Promise<Blob> {
  const { svg } = draw(figure, width);
  svg.style.colorScheme = "light";
  beside.after(svg);
  for (const element of [svg, ...svg.querySelectorAll("*")]) {
    for (const paint of ["fill", "stroke"] as const) {
      if (element.hasAttribute(paint) && !element.getAttribute(paint)?.startsWith("url")) {
        element.setAttribute(paint, getComputedStyle(element)[paint]);
      }
    }
  }
  svg.remove();
  const size = [width + 2 * margin, svg.height.baseVal.value + 2 * margin];
  for (const attribute of ["style", "class", "aria-hidden"]) svg.removeAttribute(attribute);
  svg.setAttribute("viewBox", [-margin, -margin, ...size].join(" "));
  svg.setAttribute("width", String(size[0]));
  svg.setAttribute("height", String(size[1]));
  const described = (name: string, textContent: string) =>
    Object.assign(document.createElementNS(svg.namespaceURI, name), { textContent });
  svg.prepend(described("title", figure.title), described("desc", figure.alt));
  // XML cannot hold the control characters that a pasted name might.
  const source = new XMLSerializer().serializeToString(svg).replace(/\p{Cc}/gu, " ");
  return new Blob([source], { type: "image/svg+xml" });
}

export async function pngOf(figure: Figure, beside: Element): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(await svgOf(figure, beside));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * pixelsPerUnit, image.height * pixelsPerUnit);
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
