// Jest's global set-up.
import { isDistCurrent } from "./bundle/stamp.mjs";

export default function refuseStaleDist() {
  if (isDistCurrent()) return;
  // Jest would bury a thrown error's message in a stack.
  console.error('dist/ was not built from this source. Run "npm run bundle", with "-- --quick" while you work.');
  process.exit(1);
}
