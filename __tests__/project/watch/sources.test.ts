import { relative } from "node:path";
import { expect, test } from "@jest/globals";
import { digestSources, scriptsOf } from "../../../src/project/watch/sources.ts";
import { createProject } from "../../helpers/project.ts";

const project = createProject({
  "my server/main.js": 'const a = require("./a"); import("./lazy.js"); import data from "./data.json"; import "zod";',
  "my server/a/index.js": 'export * from "../main.js";',
  "my server/data.json": "{}",
  "src/index.ts": 'import { tools } from "./tools.js";',
  "src/tools.ts": "",
  "app.py": "import os, helpers\nfrom lib import (\n  store,\n)\n",
  "helpers.py": "",
  "lib/store.py": "from .models import Note\n",
  "lib/models.py": "",
  "src/notes/__init__.py": "",
  "src/notes/__main__.py": "from . import server\n",
  "src/notes/server.py": "from notes.db import connect\n",
  "src/notes/db.py": "",
});

test.each([
  [
    { args: ["my server/main.js", "my server/data.json"] },
    ["my server/main.js", "my server/a/index.js", "my server/lazy.js"],
  ],
  [{ command: "npx", args: ["tsx", "index.ts"], cwd: "src" }, ["src/index.ts", "src/tools.ts"]],
  [{ command: "sh", args: ["-c", "tsc && node dist/server.js"] }, ["dist/server.js"]],
  [{ command: "uv", args: ["run", "app.py"] }, ["app.py", "helpers.py", "lib/store.py", "lib/models.py"]],
  [
    { command: "python", args: ["-m", "notes"] },
    ["__init__", "__main__", "server", "db"].map((name) => `src/notes/${name}.py`),
  ],
  [{ command: "./target/debug/server", args: ["--db=notes.db", "x".repeat(5000)] }, ["target/debug/server"]],
  [{ command: process.execPath, args: ["node_modules/server/index.js", "{{tmp}}/seed.js"] }, []],
  [{ command: undefined, args: [] }, []],
])("the sources of server %#", (spec, files) => {
  const sources = digestSources(scriptsOf({ command: "node", ...spec }, project.dir));
  expect([...sources.keys()].map((file) => relative(project.dir, file))).toEqual(files);
});
