import { availableParallelism } from "node:os";

export default {
  testMatch: ["<rootDir>/__tests__/**/*.test.ts"],
  globalSetup: "<rootDir>/__tests__/helpers/jest/global-setup.mjs",
  testEnvironment: "<rootDir>/__tests__/helpers/jest/environment.mjs",
  reporters: ["default", "<rootDir>/scripts/left-out-reporter.mjs"],
  extensionsToTreatAsEsm: [".ts"],
  transform: { "\\.ts$": ["@swc/jest", { jsc: { target: "es2023" } }] },
  modulePathIgnorePatterns: ["<rootDir>/(dist|\\.build|\\.ci)/"],
  // One more than there are cores, since some tests wait out a timeout.
  maxWorkers: availableParallelism() + 1,
  testTimeout: 120_000,
};
