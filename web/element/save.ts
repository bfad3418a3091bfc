// Ways out of the page: files and the clipboard. Nothing here uses the network.

export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const fileNameOf = (title: string) =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-") ?? "credence";

/** Copies, and says so on the button that was pressed. */
export async function copyFrom(event: Event, text: string, html?: string): Promise<void> {
  const button = event.currentTarget as HTMLElement;
  try {
    const as = (type: string, content: string) => ({ [type]: new Blob([content], { type }) });
    if (html)
      await navigator.clipboard.write([new ClipboardItem({ ...as("text/plain", text), ...as("text/html", html) })]);
    else await navigator.clipboard.writeText(text);
    button.dataset.said = "Copied";
  } catch {
    button.dataset.said = "Not allowed here: select the text instead";
  }
  setTimeout(() => delete button.dataset.said, 2000);
}
