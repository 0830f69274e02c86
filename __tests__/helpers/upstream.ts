import { join } from "node:path";
import { ROOT } from "./project.ts";

/** A server whose one tool, `run`, runs the JavaScript that a step gives it, so that a test can send any request. */
export const CALLER_FILES = {
  "caller.mjs": `
    import { createRequire } from "node:module";
    const AsyncFunction = (async () => {}).constructor;
    const run = (code) => new AsyncFunction("require", code)(createRequire(import.meta.url));
    if (process.env.AT_START) await run(process.env.AT_START);
    const text = (value) => (typeof value === "string" ? value : JSON.stringify(value ?? null));
    const failure = (error) => ({ isError: true, content: [{ type: "text", text: error.message }] });
    export default { run: { run: ({ code }) => run(code).then(text, failure) } };`,
};

export const caller = (env = {}, extra = {}) => ({
  command: process.execPath,
  args: [join(ROOT, "__tests__/helpers/scripted-server.mjs"), "caller.mjs"],
  env,
  ...extra,
});

/** A step of that server. */
export const running = (id, code, expect = {}) => ({ id, tool: "run", input: { code }, expect });

/** Code that fetches, and gives the reply's text. */
export const fetching = (url, init = "{}") => `return (await fetch(${JSON.stringify(url)}, ${init})).text()`;

/** Every message of a case that did not pass. */
export const faultsOf = ({ error, steps }) => [
  ...(error ? [error] : []),
  ...steps.flatMap(({ assertions }) => assertions.filter(({ passed }) => !passed).map(({ message }) => message)),
];
