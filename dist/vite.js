const library = require("./bundle/index.cjs").library["runners/vite"]();
exports.mcpEval = library.mcpEval;
