export type Attributes = Record<string, string | number | undefined>;

/** Attributes that are undefined are left out. */
export function svgElement(parent: Element | undefined, name: string, attributes: Attributes): Element {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(key, String(value));
  parent?.append(element);
  return element;
}

export function writeText(parent: Element, text: string, x: number, y: number, anchor: string, fill: string): void {
  svgElement(parent, "text", { x, y, "text-anchor": anchor, fill }).textContent = text;
}
