import { createRequire } from "node:module";
import * as vitest from "vitest";

const require = createRequire(import.meta.url);
require("./bundle/index.cjs").library["runners/vitest"]().register(vitest);
