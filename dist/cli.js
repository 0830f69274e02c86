#!/usr/bin/env node
require("node:module").enableCompileCache?.();
require("./bundle/index.cjs").loadCli().then(({ main }) => main());
