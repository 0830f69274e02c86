import type { getOctokit } from "@actions/github";
import { messageOf } from "../../support/errors.ts";

type Octokit = ReturnType<typeof getOctokit>;
type Permission = "actions: read" | "contents: read" | "pull-requests: read" | "pull-requests: write";

/** Makes requests with the one shared client. A refusal is reported with the permission that they need. */
export type Api = <T>(
  needs: Permission,
  request: (octokit: Octokit, repo: { owner: string; repo: string }) => Promise<T>,
) => Promise<T>;

export class ApiError extends Error {
  override name = "ApiError";
  readonly status?: number;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }
}

const LONGEST_RATE_LIMIT_WAIT_S = 90;

/** Octokit treats a reply that is cut off as empty. Reading the body here first makes it an error, which is retried. */
function withWholeReplies(send: typeof fetch): typeof fetch {
  return async (url, options) => {
    const reply = await send(url, options);
    const whole = new Response(reply.body && (await reply.arrayBuffer()), reply);
    // Octokit's paging needs the response's URL.
    return Object.defineProperty(whole, "url", { value: reply.url });
  };
}

async function connect(token: string, signal: AbortSignal): Promise<Octokit> {
  const [{ getOctokit }, { defaults }, { retry }, { throttling }] = await Promise.all([
    import("@actions/github"),
    import("@actions/github/lib/utils"),
    import("@octokit/plugin-retry"),
    import("@octokit/plugin-throttling"),
  ]);
  const waitIfShort = (seconds: number, _request: unknown, _octokit: unknown, retries: number): boolean =>
    seconds <= LONGEST_RATE_LIMIT_WAIT_S && retries < 2;
  const options = {
    // The default fetch knows the runner's proxy.
    request: { signal, fetch: withWholeReplies(defaults.request?.fetch) },
    retry: { retryAfterBaseValue: 500 },
    throttle: { onRateLimit: waitIfShort, onSecondaryRateLimit: waitIfShort },
  };
  return getOctokit(token, options, retry, throttling);
}

function explain(error: unknown, needs: Permission): ApiError {
  const { status, response } = error as { status?: number; response?: { data?: { message?: string } } };
  if (!response) return new ApiError(`GitHub could not be reached (${messageOf(error)})`);
  const said = response.data?.message ?? "no reason given";
  const isRefusal = status === 403 && !/rate limit/i.test(said);
  return new ApiError(`GitHub answered ${status} (${said})${isRefusal ? `: the job needs \`${needs}\`` : ""}`, status);
}

export function createApi(repository: string, token: string, signal: AbortSignal): Api {
  const [owner = "", repo = ""] = repository.split("/");
  let client: Promise<Octokit> | undefined;
  return async (needs, request) => {
    if (!token) throw new ApiError("the input github-token is empty");
    client ??= connect(token, signal);
    try {
      return await request(await client, { owner, repo });
    } catch (error) {
      signal.throwIfAborted();
      throw explain(error, needs);
    }
  };
}

/** For `.catch`: gives undefined for something deleted or expired, and rethrows any other error. */
export function undefinedIfGone(error: unknown): undefined {
  if (error instanceof ApiError && (error.status === 404 || error.status === 410)) return undefined;
  throw error;
}
