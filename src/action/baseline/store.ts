/** A run that the branch stored, before anyone has checked its content. */
export interface StoredRun {
  commit: string;
  /** The record's text. A UsageError means that it is damaged or expired; any other, that it could not be fetched. */
  read(): Promise<string>;
}

/** The stored runs of one workflow, key and branch. Both methods throw when the store cannot be read. */
export interface BranchStore {
  /** The runs of these commits, in the order of the commits, and for each commit newest first. */
  runsOf(commits: string[]): AsyncIterable<StoredRun>;
  /** The runs of any commit, newest first. */
  newest(): AsyncIterable<StoredRun>;
}
