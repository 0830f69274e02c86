export default {
  testMatch: ["<rootDir>/__tests__/**/*.test.ts"],
  globalSetup: "<rootDir>/scripts/refuse-stale-dist.mjs",
  reporters: ["default", "<rootDir>/scripts/left-out-reporter.mjs"],
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "es2023" } }] },
  modulePathIgnorePatterns: ["<rootDir>/(dist|\\.build|\\.ci)/"],
  // The tests mostly wait for child processes.
  maxWorkers: "100%",
  testTimeout: 120_000,
};
