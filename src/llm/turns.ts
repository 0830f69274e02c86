export { callsOf } from "../record/turns.ts";
