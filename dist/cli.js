#!/usr/bin/env node
require("./cached-require.cjs")(require.resolve("./bundle/index.cjs")).loadCli().then(({ main }) => main());
