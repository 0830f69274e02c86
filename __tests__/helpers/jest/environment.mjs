import { runInContext } from "node:vm";
import { TestEnvironment } from "jest-environment-node";

/** In Jest's context, each use of a global goes through a slow hook of Node's. A constant of that name does not. */
export default class Environment extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext("const { Array, Boolean, JSON, Map, Math, Number, Object, Set, String } = globalThis", this.context);
  }
}
