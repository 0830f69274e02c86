import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { ROOT } from "../../helpers/project.ts";
import { scouted } from "../../helpers/scouting.ts";

const MODELS = `
from typing import Literal
from pydantic import BaseModel
class Lead(BaseModel):
    nick: str
class Team(BaseModel):
    tier: Literal["gold"]
    lead: Lead | None = None
`;

const inPython = (code) =>
  scouted(
    join(ROOT, ".ci/tools/python/bin/python"),
    "-c",
    `import json, sys\n${MODELS}\ndata = json.load(sys.stdin)\n${code}`,
  );

test.each([
  ["a list that has a default", 'print([tag["word"] for tag in data["post"].get("tags", [])][0])', /tag word$/],
  [
    "nested fields",
    'print([f"{hit.get(\'place\', {})[\'lat\']:.1f}" for hit in data["web"]["hits"]])',
    /^\[(?:'[\d.]+',? ?){3}\]$/,
  ],
  ["a list that is checked for", 'print(isinstance(data, list) and data[0]["owner"]["nick"].upper())', /OWNER NICK$/],
  [
    "a map with keys of its own",
    'for key, page in data["pages"].items(): print("missing" in page, page["nick"])',
    /^False .*nick$/,
  ],
  ["all of a model that it is spread into", 'print(Team(**data["teams"][0]).lead.nick)', /lead nick$/],
  ["all of a model that validates it", 'print(Team.model_validate(data["team"]).lead.nick)', /lead nick$/],
])("a reply gets %s", (_what, code, printed) => expect(inPython(code)()).toMatch(printed));
