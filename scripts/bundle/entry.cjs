// What ncc bundles: the front ends' loaders, and the library's, which must be synchronous to serve `require`.

// import() keeps a module out of the chunk that every launcher loads. In a CommonJS bundle it also reads the module's
// chunks at once, so the module can then be required by its id, which resolveWeak gives.
const now = (_loading, id) => __webpack_require__(id);

module.exports = {
  ...require("../../.build/src/entry.js"),
  library: {
    index: () =>
      now(import("../../.build/src/library/index.js"), require.resolveWeak("../../.build/src/library/index.js")),
    "runners/jest": () =>
      now(
        import("../../.build/src/library/runners/jest.js"),
        require.resolveWeak("../../.build/src/library/runners/jest.js"),
      ),
    "runners/vitest": () =>
      now(
        import("../../.build/src/library/runners/vitest.js"),
        require.resolveWeak("../../.build/src/library/runners/vitest.js"),
      ),
    "runners/vite": () =>
      now(
        import("../../.build/src/library/runners/vite.js"),
        require.resolveWeak("../../.build/src/library/runners/vite.js"),
      ),
  },
};
