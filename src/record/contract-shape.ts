export { promptShape, resourceShape, templateShape, toolShape } from "./contract.ts";
