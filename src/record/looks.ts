import * as z from "zod/mini";
import { contractShape } from "./contract.ts";

const lookShape = z.object({
  /** Absent if it failed, or if it got just what the server's own `contract` holds. */
  contract: z.optional(contractShape),
  error: z.optional(z.string()),
  http_status: z.optional(z.number()),
});
/** What one kind of client got from a server. */
export type Look = z.infer<typeof lookShape>;

export const looksShape = z.object({
  /** With every capability declared, in the protocol generation that the cases use. */
  capable: z.optional(lookShape),
  /** The same in the other generation. Absent if the server does not speak it. */
  other_generation: z.optional(lookShape),
  /** Over HTTP, while the first session is open. */
  second_session: z.optional(lookShape),
  /** Over HTTP, without credentials. */
  anonymous: z.optional(lookShape),
  /** The protocol revisions that it agrees to. Absent if that could not be found out. */
  revisions: z.optional(z.array(z.string())),
});
/** A server as other clients than the cases' own meet it. Only a whole-suite run looks. */
export type Looks = z.infer<typeof looksShape>;
