#!/usr/bin/env node
require("./bundle/index.cjs").loadAction().then(({ main }) => main());
