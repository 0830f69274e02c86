/** Makes an error's stack start where `callee` was called from: at the user's line, and not in our bundle. */
export function blameCallerOf(callee: (...args: never[]) => unknown): (error: unknown) => never {
  const site = new Error();
  Error.captureStackTrace(site, callee);
  return (thrown) => {
    const error = thrown as Error;
    error.stack = `${error.name}: ${error.message}${site.stack?.replace(/^.*/, "")}`;
    throw error;
  };
}
