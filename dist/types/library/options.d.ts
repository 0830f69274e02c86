import type { LanguageModel } from "../llm/request.ts";
/** Each tool's input, by name: an app's `$types.tools`, or the type that `mcp-eval types` writes. */
export type ToolTypes = Record<string, {
    input: unknown;
}>;
/** The tools of a server whose types are not known. */
export type AnyTools = Record<string, {
    input: Record<string, unknown>;
}>;
/** An AI SDK model, `provider/name`, or the long form that fixtures take. */
export type Model = LanguageModel | string | {
    provider: string;
    name: string;
    base_url?: string;
    api_key?: string;
};
/** Who is calling, as the MCP SDK hands it to handlers. */
export interface AuthInfo {
    token: string;
    clientId: string;
    scopes: string[];
    /** Seconds since the epoch. */
    expiresAt?: number;
    resource?: URL;
    extra?: Record<string, unknown>;
}
/** An `McpServer` or a `Server` of the MCP SDK, 1.x or 2.x. */
export interface AppServer {
    connect(transport: unknown): Promise<void>;
}
export interface SkybridgeApp<Tools extends ToolTypes = ToolTypes> {
    readonly $types: {
        readonly tools: Tools;
    };
    createServerInstance(): AppServer | Promise<AppServer>;
}
type Made<Tools extends ToolTypes> = SkybridgeApp<Tools> | (AppServer & {
    readonly $types?: undefined;
});
/** A server, or a function that makes one for each chat. */
export type App<Tools extends ToolTypes = ToolTypes> = Made<Tools> | ((context: {
    era: "legacy";
    authInfo?: AuthInfo;
}) => Made<Tools> | Promise<Made<Tools>>);
/** A `server` as a fixture writes it. */
export interface ServerOptions {
    command?: string;
    args?: string[];
    env?: Record<string, string>;
    cwd?: string;
    url?: string;
    headers?: Record<string, string>;
    /** OAuth client credentials. The secret goes only to `issuer`, by default the server's own origin. */
    oauth?: {
        client_id: string;
        client_secret: string;
        scope?: string;
        issuer?: string;
    };
    transport?: "http" | "sse";
    protocol?: string;
    startup_timeout?: number;
}
/** For each tool, a function that answers in its place. When it returns `undefined`, the real tool answers. */
export type Stubs<Tools extends ToolTypes = AnyTools> = {
    [Name in keyof Tools]?: (args: Tools[Name]["input"]) => unknown;
};
export interface ChatSettings {
    systemPrompt?: string;
    /** Default: 0. */
    temperature?: number;
    /** The most model steps in one `send`. Default: 8. */
    maxSteps?: number;
}
interface AppTarget<Tools extends ToolTypes> {
    /** Runs in this process, with no port. */
    app: App<Tools>;
    /** Reaches the app's handlers. Default: anonymous. */
    authInfo?: AuthInfo;
    server?: undefined;
}
interface ServerTarget {
    /** A server to start or reach, or the name of one in `mcp-eval.yaml` or a client config; or several. */
    server: string | ServerOptions | (string | ServerOptions)[];
    app?: undefined;
    authInfo?: undefined;
}
/** A value, or a function that makes it from the parameters of the server's request. */
type Answer<Value> = Value | ((request: Record<string, unknown>) => Value | Promise<Value>);
/** The client declares the capabilities that these answer, and no others. */
interface ClientSettings {
    /** The user's answer whenever a server asks. */
    elicit?: Answer<{
        action: "accept" | "decline" | "cancel";
        content?: Record<string, unknown>;
    }>;
    /** The answer to each sampling request. */
    sample?: Answer<string>;
    /** Paths or URIs. */
    roots?: string[];
}
export type StartOptions<Tools extends ToolTypes = AnyTools> = ChatSettings & ClientSettings & (AppTarget<Tools> | ServerTarget) & {
    model: Model;
    stubs?: Stubs<NoInfer<Tools>>;
};
export {};
