import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { ROOT } from "../helpers/project.ts";
import { AFTER, BEFORE, CAUGHT, repository, SERVER } from "./two-builds.ts";

const PYTHON = join(ROOT, ".ci/tools/python/bin/python");
const MAIN = `import json, os, tools
os.chdir(os.environ["HOME"])
json.dump(tools.ANSWERS, open("answers.json", "w"))
os.execv(${JSON.stringify(process.execPath)}, ["node", "--input-type=module", "-e", ${JSON.stringify(SERVER)}])`;
/** A build backend that needs nothing from a registry. */
const BACKEND = `import os, zipfile
def build(folder, files):
    name = "tools-1-py3-none-any.whl"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        files["tools-1.dist-info/METADATA"] = "Metadata-Version: 2.1\\nName: tools\\nVersion: 1\\n"
        files["tools-1.dist-info/WHEEL"] = "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n"
        files["tools-1.dist-info/RECORD"] = ""
        for path, text in files.items(): wheel.writestr(path, text)
    return name
def build_wheel(folder, *_): return build(folder, {"tools.py": open("src/tools.py").read()})
def build_editable(folder, *_): return build(folder, {"tools.pth": os.path.abspath("src")})`;
const answering = (answers) => ({ "src/tools.py": `ANSWERS = ${JSON.stringify(answers)}` });

test("one Python environment is not changed by the base's pip, and lends the base none of the head's code", async () => {
  const { home, env, gate, shell } = repository(
    () => ({ command: "${PYTHON:-python}", args: ["main.py"] }),
    {
      ...answering(BEFORE),
      "main.py": MAIN,
      "backend.py": BACKEND,
      "requirements.txt": ".",
      "pyproject.toml": '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
    },
    answering(AFTER),
  );
  shell(`${PYTHON} -m venv ~/venv`);
  const active = {
    PATH: `${home.path("venv/bin")}:${env.PATH}`,
    VIRTUAL_ENV: home.path("venv"),
    PIP_NO_INDEX: "1",
    PIP_DISABLE_PIP_VERSION_CHECK: "1",
  };
  shell("pip install -q -r requirements.txt", active);
  expect(await gate(undefined, active)).toEqual({
    status: 1,
    reasons: [expect.stringContaining("say how with setup")],
  });
  expect(await gate("pip install -r requirements.txt", active)).toEqual(CAUGHT);

  shell("pip install -q -e .", active);
  expect(await gate(undefined, active)).toEqual(CAUGHT);
  expect(await gate(". ~/venv/bin/activate && python -m pip install -e .", active)).toEqual(CAUGHT);
  expect(shell("python -c 'import tools; print(*tools.ANSWERS)'", active)).toBe("greet\n");

  // One in the checkout that is not active.
  shell(`${PYTHON} -m venv --without-pip .venv && pip --python .venv install -q -e .`, active);
  expect(await gate(undefined, { PYTHON: ".venv/bin/python" })).toEqual(CAUGHT);
}, 300_000);
