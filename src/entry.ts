// The bundle's one entry. Each front end is a lazy chunk, so that a launcher loads only its own.
export const loadCli = (): Promise<typeof import("./cli/main.ts")> => import("./cli/main.ts");
export const loadAction = (): Promise<typeof import("./action/main.ts")> => import("./action/main.ts");
