/** The protocol revisions that begin with `initialize`, oldest first. */
export const LEGACY_REVISIONS = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"];

/** The first revision that has no `initialize`. */
export const FIRST_MODERN_REVISION = "2026-07-28";

export function isModern(revision: string | undefined): boolean {
  return revision !== undefined && revision >= FIRST_MODERN_REVISION;
}
