import type { CaseRecord } from "../../record/run.ts";
import { isFailing } from "../../record/totals.ts";
import type { CaseWithChange } from "../view/cases.ts";
import { type Markup, markup } from "./markup.ts";

const FILTERS: Record<string, (compared: CaseWithChange) => unknown> = {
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
export function createFilters(cases: CaseWithChange[]): { controls: Markup; tagsOf: (result?: CaseRecord) => string } {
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
const findAll = (parent, selector) => [...parent.querySelectorAll(selector)];
const sections = findAll(document, ".section").map((section) => ({ section, wasOpen: section.open }));
const texts = new Map();

function has(element, words) {
  if (!texts.has(element)) texts.set(element, element.textContent.toLowerCase());
  return words.every((word) => texts.get(element).includes(word));
}

// Within a case, a search narrows the steps too, unless what it found is not in any one step.
function narrow(item, filter, words) {
  const matches = (!filter || item.dataset.tags.split(",").includes(filter)) && has(item, words);
  item.toggleAttribute("hidden", !matches);
  const steps = matches ? findAll(item, ".step") : [];
  const isInStep = steps.some((step) => has(step, words));
  for (const step of steps) step.toggleAttribute("hidden", isInStep && !has(step, words));
  return matches;
}

form.hidden = false;
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  const words = form.query.value.toLowerCase().split(" ").filter(Boolean);
  const filter = form.filter.value;
  for (const { section, wasOpen } of sections) {
    section.hidden = findAll(section, ".item").filter((item) => narrow(item, filter, words)).length === 0;
    section.open = wasOpen || words.length > 0;
  }
  form.status.value = sections.every(({ section }) => section.hidden) ? "Nothing found" : "";
});
`;
