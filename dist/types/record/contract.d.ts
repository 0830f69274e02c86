import * as z from "../plain-zod.js";
import { type Json, type JsonObject } from "../support/json.ts";
export declare const jsonShape: z.ZodMiniCustom<Json, Json>;
export declare const objectShape: z.ZodMiniCustom<JsonObject, JsonObject>;
export declare const toolShape: z.ZodMiniObject<{
    name: z.ZodMiniString<string>;
    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
    _meta: z.ZodMiniOptional<z.ZodMiniCustom<JsonObject, JsonObject>>;
    inputSchema: z.ZodMiniOptional<z.ZodMiniCustom<Json, Json>>;
    outputSchema: z.ZodMiniOptional<z.ZodMiniCustom<Json, Json>>;
    annotations: z.ZodMiniOptional<z.ZodMiniCustom<JsonObject, JsonObject>>;
    execution: z.ZodMiniOptional<z.ZodMiniCustom<JsonObject, JsonObject>>;
}, z.core.$strip>;
export type Tool = z.infer<typeof toolShape>;
export declare const resourceShape: z.ZodMiniObject<{
    name: z.ZodMiniString<string>;
    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
    _meta: z.ZodMiniOptional<z.ZodMiniCustom<JsonObject, JsonObject>>;
    uri: z.ZodMiniString<string>;
    mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
}, z.core.$strip>;
export type Resource = z.infer<typeof resourceShape>;
export declare const templateShape: z.ZodMiniObject<{
    name: z.ZodMiniString<string>;
    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
    _meta: z.ZodMiniOptional<z.ZodMiniCustom<JsonObject, JsonObject>>;
    uriTemplate: z.ZodMiniString<string>;
    mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
}, z.core.$strip>;
export type ResourceTemplate = z.infer<typeof templateShape>;
export declare const promptShape: z.ZodMiniObject<{
    name: z.ZodMiniString<string>;
    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
    _meta: z.ZodMiniOptional<z.ZodMiniCustom<JsonObject, JsonObject>>;
    arguments: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
        name: z.ZodMiniString<string>;
        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
        required: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
    }, z.core.$strip>>>;
}, z.core.$strip>;
export type Prompt = z.infer<typeof promptShape>;
declare const viewShape: z.ZodMiniObject<{
    uri: z.ZodMiniString<string>;
    mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
    _meta: z.ZodMiniOptional<z.ZodMiniCustom<JsonObject, JsonObject>>;
    error: z.ZodMiniOptional<z.ZodMiniString<string>>;
}, z.core.$strip>;
/** What reading an MCP App's resource gave, without the page itself. */
export type AppView = z.infer<typeof viewShape>;
declare const refusalShape: z.ZodMiniObject<{
    list: z.ZodMiniEnum<{
        prompts: "prompts";
        resource_templates: "resource_templates";
        resources: "resources";
        tools: "tools";
    }>;
    item: z.ZodMiniOptional<z.ZodMiniString<string>>;
    path: z.ZodMiniArray<z.ZodMiniString<string>>;
    fault: z.ZodMiniString<string>;
}, z.core.$strip>;
/** A field for which an official SDK's client refuses the whole list. */
export type Refusal = z.infer<typeof refusalShape>;
export declare const contractShape: z.ZodMiniObject<{
    capabilities: z.ZodMiniCustom<JsonObject, JsonObject>;
    instructions: z.ZodMiniOptional<z.ZodMiniString<string>>;
    tools: z.ZodMiniArray<z.ZodMiniObject<{
        name: z.ZodMiniString<string>;
        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
        _meta: z.ZodMiniOptional<z.ZodMiniCustom<JsonObject, JsonObject>>;
        inputSchema: z.ZodMiniOptional<z.ZodMiniCustom<Json, Json>>;
        outputSchema: z.ZodMiniOptional<z.ZodMiniCustom<Json, Json>>;
        annotations: z.ZodMiniOptional<z.ZodMiniCustom<JsonObject, JsonObject>>;
        execution: z.ZodMiniOptional<z.ZodMiniCustom<JsonObject, JsonObject>>;
    }, z.core.$strip>>;
    resources: z.ZodMiniArray<z.ZodMiniObject<{
        name: z.ZodMiniString<string>;
        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
        _meta: z.ZodMiniOptional<z.ZodMiniCustom<JsonObject, JsonObject>>;
        uri: z.ZodMiniString<string>;
        mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
    }, z.core.$strip>>;
    resource_templates: z.ZodMiniArray<z.ZodMiniObject<{
        name: z.ZodMiniString<string>;
        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
        _meta: z.ZodMiniOptional<z.ZodMiniCustom<JsonObject, JsonObject>>;
        uriTemplate: z.ZodMiniString<string>;
        mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
    }, z.core.$strip>>;
    prompts: z.ZodMiniArray<z.ZodMiniObject<{
        name: z.ZodMiniString<string>;
        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
        _meta: z.ZodMiniOptional<z.ZodMiniCustom<JsonObject, JsonObject>>;
        arguments: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
            name: z.ZodMiniString<string>;
            title: z.ZodMiniOptional<z.ZodMiniString<string>>;
            description: z.ZodMiniOptional<z.ZodMiniString<string>>;
            required: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        }, z.core.$strip>>>;
    }, z.core.$strip>>;
    views: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
        uri: z.ZodMiniString<string>;
        mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
        _meta: z.ZodMiniOptional<z.ZodMiniCustom<JsonObject, JsonObject>>;
        error: z.ZodMiniOptional<z.ZodMiniString<string>>;
    }, z.core.$strip>>>;
    refusals: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
        list: z.ZodMiniEnum<{
            prompts: "prompts";
            resource_templates: "resource_templates";
            resources: "resources";
            tools: "tools";
        }>;
        item: z.ZodMiniOptional<z.ZodMiniString<string>>;
        path: z.ZodMiniArray<z.ZodMiniString<string>>;
        fault: z.ZodMiniString<string>;
    }, z.core.$strip>>>;
    keeps_meta: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
    hidden_values: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
}, z.core.$strip>;
/** What a server tells its clients, in MCP's own field names. Schemas are as sent, so possibly malformed. */
export type Contract = z.infer<typeof contractShape>;
export declare const PRIMITIVES: readonly ["tool", "resource", "prompt"];
export type Primitive = (typeof PRIMITIVES)[number];
export declare const lintFindingShape: z.ZodMiniObject<{
    rule: z.ZodMiniString<string>;
    level: z.ZodMiniEnum<{
        error: "error";
        warning: "warning";
    }>;
    server: z.ZodMiniString<string>;
    subject: z.ZodMiniString<string>;
    message: z.ZodMiniString<string>;
}, z.core.$strip>;
export type LintFinding = z.infer<typeof lintFindingShape>;
/** A level for each rule id that should not have its usual one. */
export type LintLevels = Record<string, LintFinding["level"] | "off">;
export declare const coverageShape: z.ZodMiniObject<{
    tools: z.ZodMiniNumber<number>;
    tools_covered: z.ZodMiniNumber<number>;
    tool_list_bytes: z.ZodMiniNumber<number>;
    unused: z.ZodMiniArray<z.ZodMiniObject<{
        server: z.ZodMiniString<string>;
        tools: z.ZodMiniArray<z.ZodMiniString<string>>;
        resources: z.ZodMiniArray<z.ZodMiniString<string>>;
        prompts: z.ZodMiniArray<z.ZodMiniString<string>>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type Coverage = z.infer<typeof coverageShape>;
export {};
