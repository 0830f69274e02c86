import { createRedactor } from "../record/redaction.ts";
import type { Variables } from "../record/secrets.ts";
import type { ModelSpec } from "../suite/fixture.ts";
import { expandText } from "../suite/variables.ts";
import { ModelUnavailableError, UsageError } from "../support/errors.ts";
import { didYouMean } from "../support/words.ts";
import { OLLAMA_PORT, PROVIDERS, type Provider } from "./clients.ts";
import { firstSet } from "./environment.ts";
import type { LanguageModel } from "./request.ts";

/** Anything shorter is a placeholder, such as "none" for a local server. */
const SHORTEST_KEY = 8;

/** One object for each model and endpoint, so that what a model has refused is learnt once. */
const models = new Map<string, Promise<LanguageModel>>();

/** Throws ModelUnavailableError when the key or the address is not set. */
export async function resolveModel(spec: ModelSpec, env: Variables): Promise<LanguageModel> {
  const written = toLongForm(spec);
  const provider = Object.hasOwn(PROVIDERS, written.provider) ? PROVIDERS[written.provider] : undefined;
  if (!provider || !written.name) {
    const known = Object.keys(PROVIDERS);
    throw new UsageError(
      `Unknown model "${modelName(spec)}": write provider/name, where the provider is one of ${known.join(", ")}.` +
        didYouMean(written.provider, known),
    );
  }
  const endpoint = { baseURL: urlOf(written, provider, env), apiKey: keyOf(written, provider, env) };
  const id = JSON.stringify([written.provider, written.name, endpoint]);
  const model = models.get(id) ?? provider.create(written.name, { ...endpoint, fetch: guardedFetch(endpoint.apiKey) });
  models.set(id, model);
  return model;
}

export function modelName(spec: ModelSpec): string {
  return typeof spec === "string" ? spec : `${spec.provider}/${spec.name}`;
}

export function namesProvider(spec: string): boolean {
  return Object.hasOwn(PROVIDERS, toLongForm(spec).provider);
}

type LongForm = Exclude<ModelSpec, string>;

export function toLongForm(spec: ModelSpec): LongForm {
  if (typeof spec !== "string") return spec;
  const [provider = "", ...name] = spec.split("/");
  return { provider, name: name.join("/") };
}

function urlOf(spec: LongForm, provider: Provider, env: Variables): string {
  const given = spec.base_url ? expanded(spec, "base_url", env) : firstSet(env, provider.urlVariables);
  const address = given ?? provider.defaultUrl;
  if (!address) throw new UsageError(`${modelName(spec)} needs a base_url: write { provider, name, base_url }`);
  const url = spec.provider === "ollama" ? fromOllamaHost(address) : address;
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new UsageError(`The base URL of ${modelName(spec)} must be an http:// or https:// address, not "${address}"`);
  }
  return url.replace(/\/+$/, "");
}

/** The environment's key goes only to the environment's address, never to one that a fixture names. */
function keyOf(spec: LongForm, { keyVariables, needsKey }: Provider, env: Variables): string | undefined {
  if (spec.api_key) return expanded(spec, "api_key", env);
  const key = spec.base_url ? undefined : firstSet(env, keyVariables);
  if (key || !needsKey) return key;
  const remedy = spec.base_url
    ? `a model with its own base_url needs its own api_key, such as "\${${keyVariables[0]}}"`
    : `set ${keyVariables.join(" or ")} in the environment or in .env`;
  throw new ModelUnavailableError(`No key for ${modelName(spec)}: ${remedy}`);
}

function expanded(spec: LongForm, field: "base_url" | "api_key", env: Variables): string {
  const { text, unset } = expandText(spec[field] ?? "", env);
  if (unset.length === 0 && text.trim()) return text.trim();
  const what = field === "api_key" ? "key" : "address";
  const cause = unset.length > 0 ? `${unset.join(", ")} is not set` : `${spec[field]} is empty`;
  throw new ModelUnavailableError(`No ${what} for ${modelName(spec)}: ${cause}`);
}

/** OLLAMA_HOST may be a bare host. */
function fromOllamaHost(address: string): string {
  if (address.includes("://")) return address;
  return `http://${address}${/:\d+$/.test(address) ? "" : `:${OLLAMA_PORT}`}`;
}

/** Follows no redirect, which would take the key elsewhere, and hides the key in an error that quotes it. */
function guardedFetch(key = ""): typeof fetch {
  return async (url, init) => {
    const response = await fetch(url, { ...init, redirect: "manual" });
    if (response.status < 400 || key.length < SHORTEST_KEY) return response;
    return new Response(createRedactor({}, [key]).text(await response.text()), response);
  };
}
