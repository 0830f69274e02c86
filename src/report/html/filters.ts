import { type CaseRecord, isFailing } from "../../record/run.ts";
import type { Compared } from "../view/cases.ts";
import { type Markup, markup } from "./markup.ts";

const FILTERS: Record<string, (compared: Compared) => unknown> = {
  Failed: ({ result }) => isFailing(result),
  Regressed: ({ change }) => change?.change === "regression",
  Changed: ({ change }) => change?.change === "changed",
  Passed: ({ result }) => result.status === "pass",
  "Known failures": ({ result }) => result.status === "known_failure",
  Skipped: ({ result }) => result.status === "skip",
  Simulated: ({ result }) => result.mode === "simulation",
  Conversations: ({ result }) => result.models?.transcript.length,
};

/** The search box and a button for each filter that finds something, and the `data-tags` that they go by. */
export function createFilters(cases: Compared[]): { controls: Markup; tagsOf: (result?: CaseRecord) => string } {
  const filters = Object.entries(FILTERS);
  const tags = new Map(
    cases.map((compared) => [compared.result, filters.flatMap(([name, finds]) => (finds(compared) ? [name] : []))]),
  );
  const buttons = filters.map(([name, finds]) => {
    const found = cases.filter(finds).length;
    return (
      found > 0 && markup`<label><input type="radio" name="filter" value="${name}">${name} <i>${found}</i></label>`
    );
  });
  return {
    controls: markup`<form role="search" autocomplete="off" hidden><input type="search" name="query" aria-label="Search" placeholder="Search names, outputs, messages"><label><input type="radio" name="filter" value="" checked>All</label>${buttons}<output name="status"></output></form>`,
    tagsOf: (result) => (result && tags.get(result)?.join()) ?? "",
  };
}

export const FILTER_SCRIPT = `
const form = document.querySelector("form");
const sections = [...document.querySelectorAll(".section")].map((element) => ({
  element,
  wasOpen: element.open,
  items: [...element.querySelectorAll(".item")].map((element) => ({ element, tags: element.dataset.tags.split(",") })),
}));
form.hidden = false;
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  const words = form.query.value.toLowerCase().split(" ").filter(Boolean);
  const filter = form.filter.value;
  const isNarrowed = words.length > 0 || Boolean(filter);
  let found = 0;
  for (const section of sections) {
    const foundBefore = found;
    for (const item of section.items) {
      item.text ??= item.element.textContent.toLowerCase();
      const matches = (!filter || item.tags.includes(filter)) && words.every((word) => item.text.includes(word));
      if (item.element.hidden === matches) item.element.hidden = !matches;
      if (matches) found++;
    }
    section.element.hidden = found === foundBefore;
    section.element.open = isNarrowed || section.wasOpen;
  }
  form.status.value = isNarrowed ? found + " found" : "";
});
`;
