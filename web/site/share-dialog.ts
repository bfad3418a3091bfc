import { html, nothing } from "lit";
import type { CalculatorElement } from "../element/calculator-element.js";
import { copyFrom } from "../element/save.js";
import type { DataChoice } from "../share/data-choices.js";
import { packLink } from "../share/link.js";
import { choicesOf, isLocal, openDialog, renderRadios } from "./dialog.js";

export async function openShare(element: CalculatorElement): Promise<void> {
  const choices = await choicesOf(element);
  const fill = openDialog("Share a link", "share");
  const page = location.href.replace(/[?#].*/, "");
  let latest: DataChoice;
  const pick = async (choice: DataChoice) => {
    latest = choice;
    const result = await packLink(choice.stored).then(
      (packed) => {
        const link = `${page}#/${choice.stored.calculator}?${packed}`;
        return html`<label for="link">Link</label><textarea id="link" rows="3" readonly .value=${link}></textarea>
          <button type="button" class="main" @click=${(event: Event) => copyFrom(event, link)}>Copy the link</button>`;
      },
      (error) => html`<p class="error" role="alert">This link ${error.message}</p>`,
    );
    if (choice !== latest) return;
    fill(html`${choices.length > 1 ? renderRadios("What the link holds", choices, choice, pick) : nothing}
      ${result}
      <p class="hint">Anyone who has the link can read what it holds. Nothing is uploaded.
        ${isLocal(page) ? "Credence is running on this device, so the link opens only here." : nothing}</p>`);
  };
  await pick(choices[0] as DataChoice);
}
