import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { CLI, createProject, ROOT } from "../../helpers/project.ts";
import { CALLER_FILES, caller, faultsOf, running } from "../../helpers/upstream.ts";

const tool = (path) => join(ROOT, ".ci/tools", path);
const packaged = (path, env) => ({
  command: process.execPath,
  args: [join(ROOT, ".ci/upstream/node_modules", path)],
  env,
});

/** A case of one call, which must send the one request of its route and show `shown` from the reply. */
const calling = (server, name, input, when, reply, shown) => ({
  server,
  upstream: [{ when, reply }],
  steps: [{ id: "call", tool: name, input, expect: { output_contains: shown, requests: [when] } }],
});

const STRICT_PYTHON = `
import ssl, urllib.request
context = ssl.create_default_context()
context.verify_flags |= ssl.VERIFY_X509_STRICT
print(urllib.request.urlopen("https://strict.example/", context=context).read())`;

const CASES = {
  github: calling(
    packaged("@modelcontextprotocol/server-github/dist/index.js", { GITHUB_PERSONAL_ACCESS_TOKEN: "${GITHUB_PAT}" }),
    "create_issue",
    { owner: "acme", repo: "shop", title: "Milk" },
    { request: "POST api.github.com/repos/acme/shop/issues", json: { title: "Milk" } },
    { status: 201, json: { number: 4711 } },
    "4711",
  ),
  notion: calling(
    packaged("@notionhq/notion-mcp-server/bin/cli.mjs", { NOTION_TOKEN: "test" }),
    "API-post-search",
    { query: "Milk" },
    { request: "POST api.notion.com/v1/search", json: { query: "Milk" }, headers: { authorization: "Bearer test" } },
    { json: { results: [{ id: "page-4711" }] } },
    "page-4711",
  ),
  httpx: calling(
    { command: tool("python/bin/duckduckgo-mcp-server") },
    "search",
    { query: "milk" },
    { request: "POST html.duckduckgo.com/html", form: { q: "milk" } },
    {
      body: '<div class="result"><h2 class="result__title"><a href="https://milk.example">All about milk</a></h2></div>',
    },
    "All about milk",
  ),
  requests: calling(
    { command: tool("python/bin/wikipedia-mcp"), env: { FASTMCP_TELEMETRY_MODE: "off" } },
    "search_wikipedia",
    { query: "milk" },
    { request: "GET en.wikipedia.org/w/api.php", query: { srsearch: "milk" } },
    { json: { query: { search: [{ title: "Condensed milk", pageid: 1 }] } } },
    "Condensed milk",
  ),
  go: calling(
    { command: tool("upstream/forecast") },
    "forecast",
    { city: "São Paulo" },
    { request: "GET api.weather.example/v1/forecast", query: { city: "São Paulo" } },
    { headers: { "content-encoding": "gzip" }, json: { sky: "overcast" } },
    "overcast",
  ),
  strict: {
    server: caller(),
    upstream: [{ when: "GET strict.example/", reply: { body: "trusted" } }],
    steps: [
      running(
        "call",
        `return String(require("child_process").execFileSync(...${JSON.stringify([tool("python/bin/python"), ["-c", STRICT_PYTHON]])}))`,
        {
          output_contains: "trusted",
        },
      ),
    ],
  },
};

test.each(["true", "false"])(
  "published servers run unchanged against routes, with sandbox: %s",
  (sandbox) => {
    const fixtures = Object.entries(CASES).map(([name, parts]) => [`evals/${name}.yaml`, { name, ...parts }]);
    const project = createProject({ ...CALLER_FILES, ...Object.fromEntries(fixtures) });
    const run = [process.execPath, CLI, "run", "--format", "json", "--timeout", "90000", "--sandbox", sandbox];
    // Without our sandbox, the whole run is given a network that has nothing but loopback.
    const [command, ...args] = sandbox === "true" ? run : ["bwrap", "--dev-bind", "/", "/", "--unshare-net", ...run];
    const env = { PATH: process.env.PATH, HOME: process.env.HOME };
    const { stdout } = spawnSync(command, args, { cwd: project.dir, env, encoding: "utf8", maxBuffer: 2 ** 26 });
    const results = JSON.parse(stdout).cases.map((result) => [result.case_name, [result.status, ...faultsOf(result)]]);
    expect(Object.fromEntries(results)).toEqual(Object.fromEntries(Object.keys(CASES).map((name) => [name, ["pass"]])));
  },
  300_000,
);
