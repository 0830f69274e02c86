import type { MODEL_PROVIDERS } from "../suite/shared-keys.ts";
import { KEY_VARIABLES } from "./environment.ts";
import type { LanguageModel } from "./request.ts";

export interface Endpoint {
  baseURL: string;
  apiKey?: string;
  fetch: typeof fetch;
}

export interface Provider {
  keyVariables: string[];
  needsKey: boolean;
  urlVariables: string[];
  defaultUrl?: string;
  create(name: string, endpoint: Endpoint): Promise<LanguageModel>;
}

const OPENAI_URL = "https://api.openai.com/v1";
export const OLLAMA_PORT = "11434";

export const PROVIDERS: Record<string, Provider> = {
  anthropic: {
    keyVariables: KEY_VARIABLES.anthropic,
    needsKey: true,
    urlVariables: ["ANTHROPIC_BASE_URL"],
    defaultUrl: "https://api.anthropic.com",
    async create(name, { baseURL, ...access }) {
      const { createAnthropic } = await import("@ai-sdk/anthropic");
      return createAnthropic({ baseURL: versioned(baseURL, "v1"), ...access })(name);
    },
  },
  openai: {
    keyVariables: KEY_VARIABLES.openai,
    needsKey: true,
    urlVariables: ["OPENAI_BASE_URL"],
    defaultUrl: OPENAI_URL,
    async create(name, endpoint) {
      const openai = (await import("@ai-sdk/openai")).createOpenAI(endpoint);
      // Some of OpenAI's models have only the Responses API; many proxies have only Chat Completions.
      return endpoint.baseURL === OPENAI_URL ? openai.responses(name) : openai.chat(name);
    },
  },
  google: {
    keyVariables: KEY_VARIABLES.google,
    needsKey: true,
    urlVariables: ["GOOGLE_GENERATIVE_AI_BASE_URL", "GOOGLE_GEMINI_BASE_URL"],
    defaultUrl: "https://generativelanguage.googleapis.com",
    async create(name, { baseURL, ...access }) {
      const { googleModel } = await import("./google.ts");
      return googleModel(name, { baseURL: versioned(baseURL, "v1beta"), ...access });
    },
  },
  ollama: {
    keyVariables: KEY_VARIABLES.ollama,
    needsKey: false,
    urlVariables: ["OLLAMA_BASE_URL", "OLLAMA_HOST"],
    defaultUrl: `http://127.0.0.1:${OLLAMA_PORT}`,
    create: (name, { baseURL, ...access }) =>
      compatible("ollama", name, { baseURL: versioned(baseURL.replace(/\/api$/, ""), "v1"), ...access }),
  },
  "openai-compatible": {
    keyVariables: [],
    needsKey: false,
    urlVariables: [],
    create: (name, endpoint) => compatible("openai-compatible", name, endpoint),
  },
} satisfies Record<(typeof MODEL_PROVIDERS)[number], Provider>;

/** The providers' own SDKs take these addresses without the version, and the AI SDK takes them with it. */
function versioned(url: string, version: string): string {
  return /\/v\d\w*$/.test(url) ? url : `${url}/${version}`;
}

async function compatible(provider: string, name: string, endpoint: Endpoint): Promise<LanguageModel> {
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  return createOpenAICompatible({ name: provider, supportsStructuredOutputs: true, ...endpoint })(name);
}
