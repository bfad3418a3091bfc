// A file dropped anywhere on a calculator, or a table pasted into a list, goes to the data panel.
import { isTableText } from "../form/typed-numbers.js";

type Read = (source: string | File) => void;

/** `reader` gives nothing while the calculator takes no table. */
export function catchTables(root: ShadowRoot, reader: () => Read | undefined): void {
  const mark = (dropping: boolean) => root.querySelector("form")?.classList.toggle("dropping", dropping);
  root.addEventListener("dragover", (event) => {
    if (!reader() || !(event as DragEvent).dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    mark(true);
  });
  root.addEventListener("dragleave", () => mark(false));
  root.addEventListener("drop", (event) => {
    const [read, file] = [reader(), (event as DragEvent).dataTransfer?.files[0]];
    mark(false);
    if (!read || !file) return;
    event.preventDefault();
    read(file);
  });
  root.addEventListener("paste", (event) => {
    const [read, text = ""] = [reader(), (event as ClipboardEvent).clipboardData?.getData("text/plain")];
    if (!read || !(event.target as Element).matches("textarea[name]") || !isTableText(text)) return;
    event.preventDefault();
    read(text);
  });
}
