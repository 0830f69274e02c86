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
  "ui/app.tsx": [
    '// import "./comment.js";',
    "const text = \"require('./string.js')\";",
    'const view = <p>Don\'t {import(/* lazy */ "./chart.js")}</p>;',
    "const same = <T,>(value: T) => value;",
    "const late = require(`./late.js`);",
  ].join("\n"),
  "half.ts": 'import { a } from "./src/tools.js";\nimport { b, from "./unfini\nfunction ( {',
  "script/app.py": "import os, helpers\nfrom lib import (\n  store,\n)\n",
  "script/helpers.py": "",
  "script/lib/store.py": "from .models import Note\n",
  "script/lib/models.py": "",
  "script/venv/pyvenv.cfg": "",
  "script/venv/bin/activate_this.py": "",
  "script/.tox/setup.py": "",
  "package/src/notes/__init__.py": "",
  "package/src/notes/__main__.py": "from . import server\n",
  "package/src/notes/server.py": "from notes.db import connect\n",
  "package/src/notes/db.py": "",
});

test.each([
  [
    { args: ["my server/main.js", "my server/data.json"] },
    ["my server/main.js", "my server/a/index.js", "my server/lazy.js"],
  ],
  [{ command: "npx", args: ["tsx", "index.ts"], cwd: "src" }, ["src/index.ts", "src/tools.ts"]],
  [{ command: "sh", args: ["-c", "tsc && node dist/server.js"] }, ["dist/server.js"]],
  [{ args: ["ui/app.tsx"] }, ["ui/app.tsx", "ui/chart.js", "ui/late.js"]],
  [{ args: ["half.ts"] }, ["half.ts", "src/tools.ts"]],
  [
    { command: "uv", args: ["run", "app.py"], cwd: "script" },
    ["app.py", "helpers.py", "lib/store.py", "lib/models.py"].map((file) => `script/${file}`),
  ],
  [{ command: "python", args: ["-m", "installed_server"] }, []],
  [
    { command: "python", args: ["-m", "notes"], cwd: "package" },
    ["__init__", "__main__", "server", "db"].map((name) => `package/src/notes/${name}.py`),
  ],
  [{ command: "./target/debug/server", args: ["--db=notes.db", "x".repeat(5000)] }, ["target/debug/server"]],
  [{ command: process.execPath, args: ["node_modules/server/index.js", "{{tmp}}/seed.js"] }, []],
  [{ command: undefined, args: [] }, []],
])("the sources of server %#", (spec, files) => {
  const sources = digestSources(scriptsOf({ command: "node", ...spec }, project.dir));
  expect([...sources.keys()].map((file) => relative(project.dir, file)).sort()).toEqual(files.toSorted());
});
