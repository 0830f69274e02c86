import { expect, test } from "@jest/globals";
import { openProject } from "../../src/project/project.ts";
import { redactorFor } from "../../src/project/redactor.ts";
import { createProject } from "../helpers/project.ts";

test("the secrets that are written into a server are hidden, wherever they stand", async () => {
  const servers = {
    local: { command: "node srv.js --api-key 'secret 1'", env: { DATABASE: "host=db password=secret-2" } },
    remote: {
      url: "https://notes.example/mcp",
      oauth: { client_id: "ci", client_secret: "secret-3" },
      identities: {
        reader: { headers: { Authorization: "Bearer secret-4" } },
        writer: { oauth: { client_id: "ci", client_secret: "${WRITER}" } },
      },
    },
  };
  const { dir } = createProject({ "mcp-eval.yaml": { servers } });
  const redactor = redactorFor(await openProject({ cwd: dir, env: { WRITER: "secret-5" } }));
  expect(redactor.text("secret 1, secret-2, secret-3, secret-4, secret-5, ci")).toBe("***, ***, ***, ***, ***, ci");
});
