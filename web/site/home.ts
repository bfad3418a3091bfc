import { html, nothing, type TemplateResult } from "lit";
import type { Goal } from "../calculators/calculator.js";
import { calculators } from "../calculators/index.js";
import { goals, topics } from "../calculators/topics.js";

function renderGoal([goal, { title, question }]: [string, (typeof goals)[Goal]]) {
  const groups = Object.values(topics)
    .map((topic) => ({ topic, members: calculators.filter((one) => one.goal === goal && one.topic === topic) }))
    .filter(({ members }) => members.length > 0);
  if (groups.length === 0) return nothing;
  return html`<section class="goal">
    <header><h2>${title}</h2><p>${question}</p></header>
    <div class="topics">${groups.map(
      ({ topic, members }) =>
        html`<section><h3>${topic}</h3><ul>${members.map(
          (one) => html`<li><a href="#/${one.id}">${one.title}</a><span>${one.summary}</span></li>`,
        )}</ul></section>`,
    )}</div>
  </section>`;
}

export function renderHome(): TemplateResult {
  return html`<header class="title home">
      <h1 tabindex="-1">What do you want to do?</h1>
      <p>Every calculator opens on a worked example. Your data stay on this device.</p>
    </header>
    ${Object.entries(goals).map(renderGoal)}`;
}
