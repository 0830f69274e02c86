import { readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "@jest/globals";
import { ROOT } from "../helpers/project.ts";
import { read } from "./docs/pages.ts";

const table = read("docs/architecture.md")
  .split(/^## /m)
  .find((part) => part.startsWith("Layers"));
const rows = [...table.matchAll(/^\| (`.*?) \|/gm)].map(([, cell]) => cell.match(/[\w-]+/g));
const foldersIn = (path) =>
  readdirSync(join(ROOT, path), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();

test.each(foldersIn("src"))("%s imports only from the layers above it in docs/architecture.md", (folder) => {
  const allowed = [
    folder,
    ...rows
      .slice(
        0,
        Math.max(
          0,
          rows.findIndex((row) => row.includes(folder)),
        ),
      )
      .flat(),
  ];
  const strays = readdirSync(join(ROOT, "src", folder), { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => posix.join(folder, file.replaceAll("\\", "/")))
    .flatMap((file) =>
      [...read(`src/${file}`).matchAll(/\b(?:from|import)[ (]+"(\.[^"]+)"/g)]
        .map(([, specifier]) => posix.join(posix.dirname(file), specifier))
        .filter((target) => !allowed.includes(target.split("/")[0]))
        .map((target) => `${file} imports ${target}`),
    );
  expect(strays).toEqual([]);
});

test("the table names every folder, and the tests mirror them", () => {
  expect(rows.flat().sort()).toEqual(foldersIn("src"));
  expect([...foldersIn("src"), "helpers", "repository"]).toEqual(expect.arrayContaining(foldersIn("__tests__")));
});
