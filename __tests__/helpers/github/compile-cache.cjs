// For `node --require`: gives the Action the command's compile cache. A runner starts it once, but the tests often.
const bundle = require.resolve("../../../dist/bundle/index.cjs");

require.cache[bundle] = { loaded: true, exports: require("../../../dist/cached-require.cjs")(bundle) };
