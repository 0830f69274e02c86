import { setFailed } from "@actions/core";

export async function main(): Promise<void> {
  setFailed("This build of the Action cannot run a suite.");
}
