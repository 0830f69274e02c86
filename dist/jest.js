require("./bundle/index.cjs").library["runners/jest"]().register(require("@jest/globals"));
