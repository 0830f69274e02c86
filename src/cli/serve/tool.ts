import type { McpServer, ServerContext, ToolAnnotations } from "@modelcontextprotocol/server";
import type * as z from "zod";
import type { Project } from "../../project/project.ts";
import { withProject } from "./request.ts";
import type { Service } from "./service.ts";

/** One client's view of the service. */
export interface ServedClient {
  service: Service;
  /** The client has asked for no logs at the level of ours, in a way that the SDK cannot remember. */
  isQuiet: boolean;
  announceNewFixture(): void;
}

export interface ToolRequest extends ServedClient {
  project: Project;
  request: ServerContext["mcpReq"];
}

/** Some clients show a model only the text and some only the data, so each must be enough alone. */
export interface ToolAnswer<Data> {
  text: string;
  data: Data;
  isError?: boolean;
}

interface Definition<Input extends z.ZodObject, Output extends z.ZodObject> {
  name: string;
  title: string;
  description: string;
  annotations: ToolAnnotations;
  input: Input;
  /** Also picks the fields of `data` that the client gets. */
  output: Output;
  answer(args: z.output<Input>, call: ToolRequest): Promise<ToolAnswer<z.input<Output>>>;
}

export type ToolRegistration = (server: McpServer, session: ServedClient) => void;

export const ONLY_READS: ToolAnnotations = { readOnlyHint: true, openWorldHint: false };

export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  definition: Definition<Input, Output>,
): ToolRegistration {
  const { name, input, output, answer, ...metadata } = definition;
  const config = { ...metadata, inputSchema: input as z.ZodObject, outputSchema: output as z.ZodObject };
  return (server, session) =>
    server.registerTool(name, config, (args, context) =>
      withProject(session.service, async (project) => {
        const call = { ...session, project, request: context.mcpReq };
        const { text, data, isError } = await answer(args as z.output<Input>, call);
        return { content: [{ type: "text", text }], structuredContent: output.parse(data), isError };
      }),
    );
}
