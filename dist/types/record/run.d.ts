import * as z from "../plain-zod.js";
declare const assertionShape: z.ZodMiniObject<{
    type: z.ZodMiniString<string>;
    passed: z.ZodMiniBoolean<boolean>;
    message: z.ZodMiniString<string>;
    line: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
    expected: z.ZodMiniOptional<z.ZodMiniString<string>>;
    received: z.ZodMiniOptional<z.ZodMiniString<string>>;
}, z.core.$strip>;
export type AssertionRecord = z.infer<typeof assertionShape>;
declare const stepShape: z.ZodMiniObject<{
    step_id: z.ZodMiniString<string>;
    unnamed: z.ZodMiniOptional<z.ZodMiniLiteral<true>>;
    phase: z.ZodMiniOptional<z.ZodMiniEnum<{
        after: "after";
        before: "before";
    }>>;
    kind: z.ZodMiniEnum<{
        prompt: "prompt";
        request: "request";
        resource: "resource";
        say: "say";
        tool: "tool";
    }>;
    tool: z.ZodMiniString<string>;
    status: z.ZodMiniEnum<{
        error: "error";
        fail: "fail";
        pass: "pass";
        skip: "skip";
    }>;
    mode: z.ZodMiniEnum<{
        live: "live";
        simulation: "simulation";
    }>;
    duration_ms: z.ZodMiniNumber<number>;
    output: z.ZodMiniString<string>;
    mime_types: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    size: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
    hidden_words: z.ZodMiniOptional<z.ZodMiniString<string>>;
    structured: z.ZodMiniOptional<z.ZodMiniString<string>>;
    truncated: z.ZodMiniOptional<z.ZodMiniObject<{
        bytes: z.ZodMiniNumber<number>;
        sha256: z.ZodMiniString<string>;
        stable_start: z.ZodMiniString<string>;
        stable_sha256: z.ZodMiniString<string>;
        exact_sha256: z.ZodMiniOptional<z.ZodMiniString<string>>;
    }, z.core.$strip>>;
    requests: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
        method: z.ZodMiniString<string>;
        url: z.ZodMiniString<string>;
        headers: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
        body: z.ZodMiniOptional<z.ZodMiniString<string>>;
        form: z.ZodMiniOptional<z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>>>;
        credentials: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        status: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
    }, z.core.$strip>>>;
    assertions: z.ZodMiniArray<z.ZodMiniObject<{
        type: z.ZodMiniString<string>;
        passed: z.ZodMiniBoolean<boolean>;
        message: z.ZodMiniString<string>;
        line: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
        expected: z.ZodMiniOptional<z.ZodMiniString<string>>;
        received: z.ZodMiniOptional<z.ZodMiniString<string>>;
    }, z.core.$strip>>;
    error: z.ZodMiniOptional<z.ZodMiniString<string>>;
    error_kind: z.ZodMiniOptional<z.ZodMiniEnum<{
        crash: "crash";
        protocol: "protocol";
        refusal: "refusal";
        start: "start";
        timeout: "timeout";
    }>>;
    file: z.ZodMiniOptional<z.ZodMiniString<string>>;
    line: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
    server: z.ZodMiniOptional<z.ZodMiniString<string>>;
    input: z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>;
    client: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
    expect: z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>;
}, z.core.$strip>;
export type StepRecord = z.infer<typeof stepShape>;
declare const caseRecordShape: z.ZodMiniObject<{
    case_name: z.ZodMiniString<string>;
    status: z.ZodMiniEnum<{
        error: "error";
        fail: "fail";
        known_failure: "known_failure";
        pass: "pass";
        skip: "skip";
    }>;
    mode: z.ZodMiniEnum<{
        live: "live";
        simulation: "simulation";
        transcript: "transcript";
    }>;
    duration_ms: z.ZodMiniNumber<number>;
    steps: z.ZodMiniArray<z.ZodMiniObject<{
        step_id: z.ZodMiniString<string>;
        unnamed: z.ZodMiniOptional<z.ZodMiniLiteral<true>>;
        phase: z.ZodMiniOptional<z.ZodMiniEnum<{
            after: "after";
            before: "before";
        }>>;
        kind: z.ZodMiniEnum<{
            prompt: "prompt";
            request: "request";
            resource: "resource";
            say: "say";
            tool: "tool";
        }>;
        tool: z.ZodMiniString<string>;
        status: z.ZodMiniEnum<{
            error: "error";
            fail: "fail";
            pass: "pass";
            skip: "skip";
        }>;
        mode: z.ZodMiniEnum<{
            live: "live";
            simulation: "simulation";
        }>;
        duration_ms: z.ZodMiniNumber<number>;
        output: z.ZodMiniString<string>;
        mime_types: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        size: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
        hidden_words: z.ZodMiniOptional<z.ZodMiniString<string>>;
        structured: z.ZodMiniOptional<z.ZodMiniString<string>>;
        truncated: z.ZodMiniOptional<z.ZodMiniObject<{
            bytes: z.ZodMiniNumber<number>;
            sha256: z.ZodMiniString<string>;
            stable_start: z.ZodMiniString<string>;
            stable_sha256: z.ZodMiniString<string>;
            exact_sha256: z.ZodMiniOptional<z.ZodMiniString<string>>;
        }, z.core.$strip>>;
        requests: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
            method: z.ZodMiniString<string>;
            url: z.ZodMiniString<string>;
            headers: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
            body: z.ZodMiniOptional<z.ZodMiniString<string>>;
            form: z.ZodMiniOptional<z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>>>;
            credentials: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
            status: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
        }, z.core.$strip>>>;
        assertions: z.ZodMiniArray<z.ZodMiniObject<{
            type: z.ZodMiniString<string>;
            passed: z.ZodMiniBoolean<boolean>;
            message: z.ZodMiniString<string>;
            line: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
            expected: z.ZodMiniOptional<z.ZodMiniString<string>>;
            received: z.ZodMiniOptional<z.ZodMiniString<string>>;
        }, z.core.$strip>>;
        error: z.ZodMiniOptional<z.ZodMiniString<string>>;
        error_kind: z.ZodMiniOptional<z.ZodMiniEnum<{
            crash: "crash";
            protocol: "protocol";
            refusal: "refusal";
            start: "start";
            timeout: "timeout";
        }>>;
        file: z.ZodMiniOptional<z.ZodMiniString<string>>;
        line: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
        server: z.ZodMiniOptional<z.ZodMiniString<string>>;
        input: z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>;
        client: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
        expect: z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>;
    }, z.core.$strip>>;
    error: z.ZodMiniOptional<z.ZodMiniString<string>>;
    file: z.ZodMiniOptional<z.ZodMiniString<string>>;
    row: z.ZodMiniOptional<z.ZodMiniObject<{
        line: z.ZodMiniNumber<number>;
        digest: z.ZodMiniString<string>;
    }, z.core.$strip>>;
    simulation_asked: z.ZodMiniOptional<z.ZodMiniLiteral<true>>;
    needs_env: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    servers: z.ZodMiniArray<z.ZodMiniString<string>>;
    stderr: z.ZodMiniOptional<z.ZodMiniString<string>>;
    known_failure: z.ZodMiniOptional<z.ZodMiniString<string>>;
    notes: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    requests: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
        method: z.ZodMiniString<string>;
        url: z.ZodMiniString<string>;
        headers: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
        body: z.ZodMiniOptional<z.ZodMiniString<string>>;
        form: z.ZodMiniOptional<z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>>>;
        credentials: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        status: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
    }, z.core.$strip>>>;
    volatile: z.ZodMiniObject<{
        literals: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
        patterns: z.ZodMiniArray<z.ZodMiniString<string>>;
        at: z.ZodMiniNumber<number>;
    }, z.core.$strip>;
    models: z.ZodMiniOptional<z.ZodMiniObject<{
        model: z.ZodMiniOptional<z.ZodMiniString<string>>;
        transcript: z.ZodMiniArray<z.ZodMiniUnion<readonly [z.ZodMiniObject<{
            role: z.ZodMiniEnum<{
                assistant: "assistant";
                user: "user";
            }>;
            text: z.ZodMiniString<string>;
        }, z.core.$strip>, z.ZodMiniObject<{
            role: z.ZodMiniLiteral<"tool">;
            call: z.ZodMiniObject<{
                name: z.ZodMiniString<string>;
                arguments: z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>;
                failed: z.ZodMiniOptional<z.ZodMiniString<string>>;
                primitive: z.ZodMiniOptional<z.ZodMiniEnum<{
                    prompt: "prompt";
                    resource: "resource";
                }>>;
                stubbed: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
            }, z.core.$strip>;
            result: z.ZodMiniString<string>;
        }, z.core.$strip>]>>;
        live_calls: z.ZodMiniNumber<number>;
        reused_calls: z.ZodMiniNumber<number>;
        input_tokens: z.ZodMiniNumber<number>;
        output_tokens: z.ZodMiniNumber<number>;
        answers: z.ZodMiniArray<z.ZodMiniObject<{
            request_hash: z.ZodMiniString<string>;
            answer: z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    reused: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
    metrics: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
        name: z.ZodMiniString<string>;
        score: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
        threshold: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
        passed: z.ZodMiniBoolean<boolean>;
        reason: z.ZodMiniOptional<z.ZodMiniString<string>>;
        error: z.ZodMiniOptional<z.ZodMiniString<string>>;
    }, z.core.$strip>>>;
    trials: z.ZodMiniOptional<z.ZodMiniObject<{
        passed: z.ZodMiniNumber<number>;
        total: z.ZodMiniNumber<number>;
        required: z.ZodMiniNumber<number>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type CaseRecord = z.infer<typeof caseRecordShape>;
declare const serverShape: z.ZodMiniObject<{
    id: z.ZodMiniString<string>;
    name: z.ZodMiniOptional<z.ZodMiniString<string>>;
    cases: z.ZodMiniArray<z.ZodMiniString<string>>;
    contract: z.ZodMiniOptional<z.ZodMiniObject<{
        capabilities: z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>;
        instructions: z.ZodMiniOptional<z.ZodMiniString<string>>;
        tools: z.ZodMiniArray<z.ZodMiniObject<{
            name: z.ZodMiniString<string>;
            title: z.ZodMiniOptional<z.ZodMiniString<string>>;
            description: z.ZodMiniOptional<z.ZodMiniString<string>>;
            _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
            inputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
            outputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
            annotations: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
            execution: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
        }, z.core.$strip>>;
        resources: z.ZodMiniArray<z.ZodMiniObject<{
            name: z.ZodMiniString<string>;
            title: z.ZodMiniOptional<z.ZodMiniString<string>>;
            description: z.ZodMiniOptional<z.ZodMiniString<string>>;
            _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
            uri: z.ZodMiniString<string>;
            mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
        }, z.core.$strip>>;
        resource_templates: z.ZodMiniArray<z.ZodMiniObject<{
            name: z.ZodMiniString<string>;
            title: z.ZodMiniOptional<z.ZodMiniString<string>>;
            description: z.ZodMiniOptional<z.ZodMiniString<string>>;
            _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
            uriTemplate: z.ZodMiniString<string>;
            mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
        }, z.core.$strip>>;
        prompts: z.ZodMiniArray<z.ZodMiniObject<{
            name: z.ZodMiniString<string>;
            title: z.ZodMiniOptional<z.ZodMiniString<string>>;
            description: z.ZodMiniOptional<z.ZodMiniString<string>>;
            _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
            _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
    }, z.core.$strip>>;
    error: z.ZodMiniOptional<z.ZodMiniString<string>>;
    looks: z.ZodMiniOptional<z.ZodMiniObject<{
        capable: z.ZodMiniOptional<z.ZodMiniObject<{
            contract: z.ZodMiniOptional<z.ZodMiniObject<{
                capabilities: z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>;
                instructions: z.ZodMiniOptional<z.ZodMiniString<string>>;
                tools: z.ZodMiniArray<z.ZodMiniObject<{
                    name: z.ZodMiniString<string>;
                    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    inputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                    outputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                    annotations: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    execution: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                }, z.core.$strip>>;
                resources: z.ZodMiniArray<z.ZodMiniObject<{
                    name: z.ZodMiniString<string>;
                    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    uri: z.ZodMiniString<string>;
                    mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
                }, z.core.$strip>>;
                resource_templates: z.ZodMiniArray<z.ZodMiniObject<{
                    name: z.ZodMiniString<string>;
                    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    uriTemplate: z.ZodMiniString<string>;
                    mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
                }, z.core.$strip>>;
                prompts: z.ZodMiniArray<z.ZodMiniObject<{
                    name: z.ZodMiniString<string>;
                    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
            }, z.core.$strip>>;
            error: z.ZodMiniOptional<z.ZodMiniString<string>>;
            http_status: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
        }, z.core.$strip>>;
        other_generation: z.ZodMiniOptional<z.ZodMiniObject<{
            contract: z.ZodMiniOptional<z.ZodMiniObject<{
                capabilities: z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>;
                instructions: z.ZodMiniOptional<z.ZodMiniString<string>>;
                tools: z.ZodMiniArray<z.ZodMiniObject<{
                    name: z.ZodMiniString<string>;
                    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    inputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                    outputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                    annotations: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    execution: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                }, z.core.$strip>>;
                resources: z.ZodMiniArray<z.ZodMiniObject<{
                    name: z.ZodMiniString<string>;
                    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    uri: z.ZodMiniString<string>;
                    mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
                }, z.core.$strip>>;
                resource_templates: z.ZodMiniArray<z.ZodMiniObject<{
                    name: z.ZodMiniString<string>;
                    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    uriTemplate: z.ZodMiniString<string>;
                    mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
                }, z.core.$strip>>;
                prompts: z.ZodMiniArray<z.ZodMiniObject<{
                    name: z.ZodMiniString<string>;
                    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
            }, z.core.$strip>>;
            error: z.ZodMiniOptional<z.ZodMiniString<string>>;
            http_status: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
        }, z.core.$strip>>;
        second_session: z.ZodMiniOptional<z.ZodMiniObject<{
            contract: z.ZodMiniOptional<z.ZodMiniObject<{
                capabilities: z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>;
                instructions: z.ZodMiniOptional<z.ZodMiniString<string>>;
                tools: z.ZodMiniArray<z.ZodMiniObject<{
                    name: z.ZodMiniString<string>;
                    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    inputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                    outputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                    annotations: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    execution: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                }, z.core.$strip>>;
                resources: z.ZodMiniArray<z.ZodMiniObject<{
                    name: z.ZodMiniString<string>;
                    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    uri: z.ZodMiniString<string>;
                    mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
                }, z.core.$strip>>;
                resource_templates: z.ZodMiniArray<z.ZodMiniObject<{
                    name: z.ZodMiniString<string>;
                    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    uriTemplate: z.ZodMiniString<string>;
                    mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
                }, z.core.$strip>>;
                prompts: z.ZodMiniArray<z.ZodMiniObject<{
                    name: z.ZodMiniString<string>;
                    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
            }, z.core.$strip>>;
            error: z.ZodMiniOptional<z.ZodMiniString<string>>;
            http_status: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
        }, z.core.$strip>>;
        anonymous: z.ZodMiniOptional<z.ZodMiniObject<{
            contract: z.ZodMiniOptional<z.ZodMiniObject<{
                capabilities: z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>;
                instructions: z.ZodMiniOptional<z.ZodMiniString<string>>;
                tools: z.ZodMiniArray<z.ZodMiniObject<{
                    name: z.ZodMiniString<string>;
                    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    inputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                    outputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                    annotations: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    execution: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                }, z.core.$strip>>;
                resources: z.ZodMiniArray<z.ZodMiniObject<{
                    name: z.ZodMiniString<string>;
                    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    uri: z.ZodMiniString<string>;
                    mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
                }, z.core.$strip>>;
                resource_templates: z.ZodMiniArray<z.ZodMiniObject<{
                    name: z.ZodMiniString<string>;
                    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    uriTemplate: z.ZodMiniString<string>;
                    mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
                }, z.core.$strip>>;
                prompts: z.ZodMiniArray<z.ZodMiniObject<{
                    name: z.ZodMiniString<string>;
                    title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
                    _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
            }, z.core.$strip>>;
            error: z.ZodMiniOptional<z.ZodMiniString<string>>;
            http_status: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
        }, z.core.$strip>>;
        revisions: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    }, z.core.$strip>>;
    protocol_version: z.ZodMiniOptional<z.ZodMiniString<string>>;
    stdout_noise: z.ZodMiniArray<z.ZodMiniString<string>>;
    outlives_input: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
    starts: z.ZodMiniNumber<number>;
    startup_ms: z.ZodMiniNumber<number>;
}, z.core.$strip>;
export type ServerRecord = z.infer<typeof serverShape>;
declare const shardShape: z.ZodMiniObject<{
    index: z.ZodMiniNumber<number>;
    total: z.ZodMiniNumber<number>;
}, z.core.$strip>;
export type Shard = z.infer<typeof shardShape>;
declare const reasonShape: z.ZodMiniObject<{
    rule: z.ZodMiniEnum<{
        baseline: "baseline";
        breaking: "breaking";
        budget: "budget";
        changed: "changed";
        lint: "lint";
        lookback: "lookback";
        no_run: "no_run";
        pass_rate: "pass_rate";
        probes: "probes";
        regression: "regression";
        removed: "removed";
        server: "server";
        untested: "untested";
        weakened: "weakened";
    }>;
    message: z.ZodMiniString<string>;
}, z.core.$strip>;
export type Reason = z.infer<typeof reasonShape>;
declare const verdictShape: z.ZodMiniObject<{
    passed: z.ZodMiniBoolean<boolean>;
    reasons: z.ZodMiniArray<z.ZodMiniObject<{
        rule: z.ZodMiniEnum<{
            baseline: "baseline";
            breaking: "breaking";
            budget: "budget";
            changed: "changed";
            lint: "lint";
            lookback: "lookback";
            no_run: "no_run";
            pass_rate: "pass_rate";
            probes: "probes";
            regression: "regression";
            removed: "removed";
            server: "server";
            untested: "untested";
            weakened: "weakened";
        }>;
        message: z.ZodMiniString<string>;
    }, z.core.$strip>>;
    waived: z.ZodMiniOptional<z.ZodMiniObject<{
        by: z.ZodMiniString<string>;
        reasons: z.ZodMiniArray<z.ZodMiniObject<{
            rule: z.ZodMiniEnum<{
                baseline: "baseline";
                breaking: "breaking";
                budget: "budget";
                changed: "changed";
                lint: "lint";
                lookback: "lookback";
                no_run: "no_run";
                pass_rate: "pass_rate";
                probes: "probes";
                regression: "regression";
                removed: "removed";
                server: "server";
                untested: "untested";
                weakened: "weakened";
            }>;
            message: z.ZodMiniString<string>;
        }, z.core.$strip>>;
        findings: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    }, z.core.$strip>>;
    pass_rate: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
    min_pass_rate: z.ZodMiniNumber<number>;
    runs: z.ZodMiniNumber<number>;
}, z.core.$strip>;
export type Verdict = z.infer<typeof verdictShape>;
declare const headerShape: z.ZodMiniObject<{
    run_id: z.ZodMiniString<string>;
    suite_name: z.ZodMiniString<string>;
    fixtures: z.ZodMiniString<string>;
    partial: z.ZodMiniBoolean<boolean>;
    commit: z.ZodMiniNullable<z.ZodMiniString<string>>;
    started_at: z.ZodMiniNumber<number>;
    ended_at: z.ZodMiniNumber<number>;
    total_cases: z.ZodMiniNumber<number>;
    passed: z.ZodMiniNumber<number>;
    failed: z.ZodMiniNumber<number>;
}, z.core.$strip>;
export type RunHeader = z.infer<typeof headerShape>;
declare const summaryShape: z.ZodMiniObject<{
    run_id: z.ZodMiniString<string>;
    suite_name: z.ZodMiniString<string>;
    fixtures: z.ZodMiniString<string>;
    partial: z.ZodMiniBoolean<boolean>;
    commit: z.ZodMiniNullable<z.ZodMiniString<string>>;
    started_at: z.ZodMiniNumber<number>;
    ended_at: z.ZodMiniNumber<number>;
    total_cases: z.ZodMiniNumber<number>;
    passed: z.ZodMiniNumber<number>;
    failed: z.ZodMiniNumber<number>;
    failing_cases: z.ZodMiniArray<z.ZodMiniString<string>>;
}, z.core.$strip>;
/** What history keeps of a run for the pooled rate, the trend and flipping cases. */
export type RunSummary = z.infer<typeof summaryShape>;
export declare const recordShape: z.ZodMiniObject<{
    run_id: z.ZodMiniString<string>;
    suite_name: z.ZodMiniString<string>;
    fixtures: z.ZodMiniString<string>;
    partial: z.ZodMiniBoolean<boolean>;
    commit: z.ZodMiniNullable<z.ZodMiniString<string>>;
    started_at: z.ZodMiniNumber<number>;
    ended_at: z.ZodMiniNumber<number>;
    total_cases: z.ZodMiniNumber<number>;
    passed: z.ZodMiniNumber<number>;
    failed: z.ZodMiniNumber<number>;
    format_version: z.ZodMiniLiteral<1>;
    dirty: z.ZodMiniBoolean<boolean>;
    shard: z.ZodMiniOptional<z.ZodMiniObject<{
        index: z.ZodMiniNumber<number>;
        total: z.ZodMiniNumber<number>;
    }, z.core.$strip>>;
    isolation: z.ZodMiniOptional<z.ZodMiniEnum<{
        auto: "auto";
        fresh: "fresh";
        shared: "shared";
    }>>;
    cases: z.ZodMiniArray<z.ZodMiniObject<{
        case_name: z.ZodMiniString<string>;
        status: z.ZodMiniEnum<{
            error: "error";
            fail: "fail";
            known_failure: "known_failure";
            pass: "pass";
            skip: "skip";
        }>;
        mode: z.ZodMiniEnum<{
            live: "live";
            simulation: "simulation";
            transcript: "transcript";
        }>;
        duration_ms: z.ZodMiniNumber<number>;
        steps: z.ZodMiniArray<z.ZodMiniObject<{
            step_id: z.ZodMiniString<string>;
            unnamed: z.ZodMiniOptional<z.ZodMiniLiteral<true>>;
            phase: z.ZodMiniOptional<z.ZodMiniEnum<{
                after: "after";
                before: "before";
            }>>;
            kind: z.ZodMiniEnum<{
                prompt: "prompt";
                request: "request";
                resource: "resource";
                say: "say";
                tool: "tool";
            }>;
            tool: z.ZodMiniString<string>;
            status: z.ZodMiniEnum<{
                error: "error";
                fail: "fail";
                pass: "pass";
                skip: "skip";
            }>;
            mode: z.ZodMiniEnum<{
                live: "live";
                simulation: "simulation";
            }>;
            duration_ms: z.ZodMiniNumber<number>;
            output: z.ZodMiniString<string>;
            mime_types: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
            size: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
            hidden_words: z.ZodMiniOptional<z.ZodMiniString<string>>;
            structured: z.ZodMiniOptional<z.ZodMiniString<string>>;
            truncated: z.ZodMiniOptional<z.ZodMiniObject<{
                bytes: z.ZodMiniNumber<number>;
                sha256: z.ZodMiniString<string>;
                stable_start: z.ZodMiniString<string>;
                stable_sha256: z.ZodMiniString<string>;
                exact_sha256: z.ZodMiniOptional<z.ZodMiniString<string>>;
            }, z.core.$strip>>;
            requests: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
                method: z.ZodMiniString<string>;
                url: z.ZodMiniString<string>;
                headers: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
                body: z.ZodMiniOptional<z.ZodMiniString<string>>;
                form: z.ZodMiniOptional<z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>>>;
                credentials: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
                status: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
            }, z.core.$strip>>>;
            assertions: z.ZodMiniArray<z.ZodMiniObject<{
                type: z.ZodMiniString<string>;
                passed: z.ZodMiniBoolean<boolean>;
                message: z.ZodMiniString<string>;
                line: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
                expected: z.ZodMiniOptional<z.ZodMiniString<string>>;
                received: z.ZodMiniOptional<z.ZodMiniString<string>>;
            }, z.core.$strip>>;
            error: z.ZodMiniOptional<z.ZodMiniString<string>>;
            error_kind: z.ZodMiniOptional<z.ZodMiniEnum<{
                crash: "crash";
                protocol: "protocol";
                refusal: "refusal";
                start: "start";
                timeout: "timeout";
            }>>;
            file: z.ZodMiniOptional<z.ZodMiniString<string>>;
            line: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
            server: z.ZodMiniOptional<z.ZodMiniString<string>>;
            input: z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>;
            client: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
            expect: z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>;
        }, z.core.$strip>>;
        error: z.ZodMiniOptional<z.ZodMiniString<string>>;
        file: z.ZodMiniOptional<z.ZodMiniString<string>>;
        row: z.ZodMiniOptional<z.ZodMiniObject<{
            line: z.ZodMiniNumber<number>;
            digest: z.ZodMiniString<string>;
        }, z.core.$strip>>;
        simulation_asked: z.ZodMiniOptional<z.ZodMiniLiteral<true>>;
        needs_env: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        servers: z.ZodMiniArray<z.ZodMiniString<string>>;
        stderr: z.ZodMiniOptional<z.ZodMiniString<string>>;
        known_failure: z.ZodMiniOptional<z.ZodMiniString<string>>;
        notes: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        requests: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
            method: z.ZodMiniString<string>;
            url: z.ZodMiniString<string>;
            headers: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
            body: z.ZodMiniOptional<z.ZodMiniString<string>>;
            form: z.ZodMiniOptional<z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniArray<z.ZodMiniString<string>>>>;
            credentials: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
            status: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
        }, z.core.$strip>>>;
        volatile: z.ZodMiniObject<{
            literals: z.ZodMiniRecord<z.ZodMiniString<string>, z.ZodMiniString<string>>;
            patterns: z.ZodMiniArray<z.ZodMiniString<string>>;
            at: z.ZodMiniNumber<number>;
        }, z.core.$strip>;
        models: z.ZodMiniOptional<z.ZodMiniObject<{
            model: z.ZodMiniOptional<z.ZodMiniString<string>>;
            transcript: z.ZodMiniArray<z.ZodMiniUnion<readonly [z.ZodMiniObject<{
                role: z.ZodMiniEnum<{
                    assistant: "assistant";
                    user: "user";
                }>;
                text: z.ZodMiniString<string>;
            }, z.core.$strip>, z.ZodMiniObject<{
                role: z.ZodMiniLiteral<"tool">;
                call: z.ZodMiniObject<{
                    name: z.ZodMiniString<string>;
                    arguments: z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>;
                    failed: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    primitive: z.ZodMiniOptional<z.ZodMiniEnum<{
                        prompt: "prompt";
                        resource: "resource";
                    }>>;
                    stubbed: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
                }, z.core.$strip>;
                result: z.ZodMiniString<string>;
            }, z.core.$strip>]>>;
            live_calls: z.ZodMiniNumber<number>;
            reused_calls: z.ZodMiniNumber<number>;
            input_tokens: z.ZodMiniNumber<number>;
            output_tokens: z.ZodMiniNumber<number>;
            answers: z.ZodMiniArray<z.ZodMiniObject<{
                request_hash: z.ZodMiniString<string>;
                answer: z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>;
            }, z.core.$strip>>;
        }, z.core.$strip>>;
        reused: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        metrics: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
            name: z.ZodMiniString<string>;
            score: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
            threshold: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
            passed: z.ZodMiniBoolean<boolean>;
            reason: z.ZodMiniOptional<z.ZodMiniString<string>>;
            error: z.ZodMiniOptional<z.ZodMiniString<string>>;
        }, z.core.$strip>>>;
        trials: z.ZodMiniOptional<z.ZodMiniObject<{
            passed: z.ZodMiniNumber<number>;
            total: z.ZodMiniNumber<number>;
            required: z.ZodMiniNumber<number>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    not_run: z.ZodMiniArray<z.ZodMiniObject<{
        case_name: z.ZodMiniString<string>;
        reason: z.ZodMiniEnum<{
            draft: "draft";
            filter: "filter";
            shard: "shard";
        }>;
    }, z.core.$strip>>;
    servers: z.ZodMiniArray<z.ZodMiniObject<{
        id: z.ZodMiniString<string>;
        name: z.ZodMiniOptional<z.ZodMiniString<string>>;
        cases: z.ZodMiniArray<z.ZodMiniString<string>>;
        contract: z.ZodMiniOptional<z.ZodMiniObject<{
            capabilities: z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>;
            instructions: z.ZodMiniOptional<z.ZodMiniString<string>>;
            tools: z.ZodMiniArray<z.ZodMiniObject<{
                name: z.ZodMiniString<string>;
                title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                inputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                outputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                annotations: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                execution: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
            }, z.core.$strip>>;
            resources: z.ZodMiniArray<z.ZodMiniObject<{
                name: z.ZodMiniString<string>;
                title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                uri: z.ZodMiniString<string>;
                mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
            }, z.core.$strip>>;
            resource_templates: z.ZodMiniArray<z.ZodMiniObject<{
                name: z.ZodMiniString<string>;
                title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                uriTemplate: z.ZodMiniString<string>;
                mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
            }, z.core.$strip>>;
            prompts: z.ZodMiniArray<z.ZodMiniObject<{
                name: z.ZodMiniString<string>;
                title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
                _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
        }, z.core.$strip>>;
        error: z.ZodMiniOptional<z.ZodMiniString<string>>;
        looks: z.ZodMiniOptional<z.ZodMiniObject<{
            capable: z.ZodMiniOptional<z.ZodMiniObject<{
                contract: z.ZodMiniOptional<z.ZodMiniObject<{
                    capabilities: z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>;
                    instructions: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    tools: z.ZodMiniArray<z.ZodMiniObject<{
                        name: z.ZodMiniString<string>;
                        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                        inputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                        outputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                        annotations: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                        execution: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    }, z.core.$strip>>;
                    resources: z.ZodMiniArray<z.ZodMiniObject<{
                        name: z.ZodMiniString<string>;
                        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                        uri: z.ZodMiniString<string>;
                        mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    }, z.core.$strip>>;
                    resource_templates: z.ZodMiniArray<z.ZodMiniObject<{
                        name: z.ZodMiniString<string>;
                        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                        uriTemplate: z.ZodMiniString<string>;
                        mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    }, z.core.$strip>>;
                    prompts: z.ZodMiniArray<z.ZodMiniObject<{
                        name: z.ZodMiniString<string>;
                        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
                }, z.core.$strip>>;
                error: z.ZodMiniOptional<z.ZodMiniString<string>>;
                http_status: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
            }, z.core.$strip>>;
            other_generation: z.ZodMiniOptional<z.ZodMiniObject<{
                contract: z.ZodMiniOptional<z.ZodMiniObject<{
                    capabilities: z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>;
                    instructions: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    tools: z.ZodMiniArray<z.ZodMiniObject<{
                        name: z.ZodMiniString<string>;
                        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                        inputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                        outputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                        annotations: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                        execution: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    }, z.core.$strip>>;
                    resources: z.ZodMiniArray<z.ZodMiniObject<{
                        name: z.ZodMiniString<string>;
                        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                        uri: z.ZodMiniString<string>;
                        mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    }, z.core.$strip>>;
                    resource_templates: z.ZodMiniArray<z.ZodMiniObject<{
                        name: z.ZodMiniString<string>;
                        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                        uriTemplate: z.ZodMiniString<string>;
                        mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    }, z.core.$strip>>;
                    prompts: z.ZodMiniArray<z.ZodMiniObject<{
                        name: z.ZodMiniString<string>;
                        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
                }, z.core.$strip>>;
                error: z.ZodMiniOptional<z.ZodMiniString<string>>;
                http_status: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
            }, z.core.$strip>>;
            second_session: z.ZodMiniOptional<z.ZodMiniObject<{
                contract: z.ZodMiniOptional<z.ZodMiniObject<{
                    capabilities: z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>;
                    instructions: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    tools: z.ZodMiniArray<z.ZodMiniObject<{
                        name: z.ZodMiniString<string>;
                        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                        inputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                        outputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                        annotations: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                        execution: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    }, z.core.$strip>>;
                    resources: z.ZodMiniArray<z.ZodMiniObject<{
                        name: z.ZodMiniString<string>;
                        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                        uri: z.ZodMiniString<string>;
                        mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    }, z.core.$strip>>;
                    resource_templates: z.ZodMiniArray<z.ZodMiniObject<{
                        name: z.ZodMiniString<string>;
                        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                        uriTemplate: z.ZodMiniString<string>;
                        mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    }, z.core.$strip>>;
                    prompts: z.ZodMiniArray<z.ZodMiniObject<{
                        name: z.ZodMiniString<string>;
                        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
                }, z.core.$strip>>;
                error: z.ZodMiniOptional<z.ZodMiniString<string>>;
                http_status: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
            }, z.core.$strip>>;
            anonymous: z.ZodMiniOptional<z.ZodMiniObject<{
                contract: z.ZodMiniOptional<z.ZodMiniObject<{
                    capabilities: z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>;
                    instructions: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    tools: z.ZodMiniArray<z.ZodMiniObject<{
                        name: z.ZodMiniString<string>;
                        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                        inputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                        outputSchema: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").Json, import("../support/json.ts").Json>>;
                        annotations: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                        execution: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                    }, z.core.$strip>>;
                    resources: z.ZodMiniArray<z.ZodMiniObject<{
                        name: z.ZodMiniString<string>;
                        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                        uri: z.ZodMiniString<string>;
                        mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    }, z.core.$strip>>;
                    resource_templates: z.ZodMiniArray<z.ZodMiniObject<{
                        name: z.ZodMiniString<string>;
                        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
                        uriTemplate: z.ZodMiniString<string>;
                        mimeType: z.ZodMiniOptional<z.ZodMiniString<string>>;
                    }, z.core.$strip>>;
                    prompts: z.ZodMiniArray<z.ZodMiniObject<{
                        name: z.ZodMiniString<string>;
                        title: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        description: z.ZodMiniOptional<z.ZodMiniString<string>>;
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
                        _meta: z.ZodMiniOptional<z.ZodMiniCustom<import("../support/json.ts").JsonObject, import("../support/json.ts").JsonObject>>;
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
                }, z.core.$strip>>;
                error: z.ZodMiniOptional<z.ZodMiniString<string>>;
                http_status: z.ZodMiniOptional<z.ZodMiniNumber<number>>;
            }, z.core.$strip>>;
            revisions: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        }, z.core.$strip>>;
        protocol_version: z.ZodMiniOptional<z.ZodMiniString<string>>;
        stdout_noise: z.ZodMiniArray<z.ZodMiniString<string>>;
        outlives_input: z.ZodMiniOptional<z.ZodMiniBoolean<boolean>>;
        starts: z.ZodMiniNumber<number>;
        startup_ms: z.ZodMiniNumber<number>;
    }, z.core.$strip>>;
    probes: z.ZodMiniOptional<z.ZodMiniObject<{
        tools: z.ZodMiniNumber<number>;
        reached: z.ZodMiniNumber<number>;
        servers: z.ZodMiniArray<z.ZodMiniObject<{
            server: z.ZodMiniString<string>;
            tools: z.ZodMiniNumber<number>;
            reached: z.ZodMiniNumber<number>;
            calls: z.ZodMiniNumber<number>;
            unreached: z.ZodMiniArray<z.ZodMiniObject<{
                name: z.ZodMiniString<string>;
                hint: z.ZodMiniString<string>;
            }, z.core.$strip>>;
            faults: z.ZodMiniArray<z.ZodMiniObject<{
                rule: z.ZodMiniString<string>;
                subject: z.ZodMiniString<string>;
                message: z.ZodMiniString<string>;
            }, z.core.$strip>>;
            duration_ms: z.ZodMiniNumber<number>;
            starting_ms: z.ZodMiniNumber<number>;
            left_out: z.ZodMiniOptional<z.ZodMiniString<string>>;
            packed: z.ZodMiniOptional<z.ZodMiniString<string>>;
        }, z.core.$strip>>;
        unavailable: z.ZodMiniOptional<z.ZodMiniObject<{
            reason: z.ZodMiniString<string>;
            fails: z.ZodMiniBoolean<boolean>;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
    lint: z.ZodMiniArray<z.ZodMiniObject<{
        rule: z.ZodMiniString<string>;
        level: z.ZodMiniEnum<{
            error: "error";
            warning: "warning";
        }>;
        server: z.ZodMiniString<string>;
        subject: z.ZodMiniString<string>;
        message: z.ZodMiniString<string>;
    }, z.core.$strip>>;
    coverage: z.ZodMiniObject<{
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
    settings: z.ZodMiniType<import("./settings.ts").GateSettings, unknown, z.core.$ZodTypeInternals<import("./settings.ts").GateSettings, unknown>>;
    configured: z.ZodMiniOptional<z.ZodMiniObject<{
        gate: z.ZodMiniType<import("./settings.ts").GateSettings, unknown, z.core.$ZodTypeInternals<import("./settings.ts").GateSettings, unknown>>;
        timeout: z.ZodMiniNumber<number>;
        mask: z.ZodMiniArray<z.ZodMiniString<string>>;
        probe: z.ZodMiniBoolean<boolean>;
        probe_skip: z.ZodMiniArray<z.ZodMiniString<string>>;
        overridden: z.ZodMiniArray<z.ZodMiniString<string>>;
    }, z.core.$strip>>;
    history: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
        run_id: z.ZodMiniString<string>;
        suite_name: z.ZodMiniString<string>;
        fixtures: z.ZodMiniString<string>;
        partial: z.ZodMiniBoolean<boolean>;
        commit: z.ZodMiniNullable<z.ZodMiniString<string>>;
        started_at: z.ZodMiniNumber<number>;
        ended_at: z.ZodMiniNumber<number>;
        total_cases: z.ZodMiniNumber<number>;
        passed: z.ZodMiniNumber<number>;
        failed: z.ZodMiniNumber<number>;
        failing_cases: z.ZodMiniArray<z.ZodMiniString<string>>;
    }, z.core.$strip>>>;
    comparison: z.ZodMiniOptional<z.ZodMiniObject<{
        base_run_id: z.ZodMiniString<string>;
        base_commit: z.ZodMiniNullable<z.ZodMiniString<string>>;
        cases: z.ZodMiniArray<z.ZodMiniObject<{
            case_name: z.ZodMiniString<string>;
            change: z.ZodMiniEnum<{
                changed: "changed";
                fixed: "fixed";
                new: "new";
                regression: "regression";
                removed: "removed";
                unchanged: "unchanged";
            }>;
            renamed_from: z.ZodMiniOptional<z.ZodMiniString<string>>;
            base_status: z.ZodMiniOptional<z.ZodMiniEnum<{
                error: "error";
                fail: "fail";
                known_failure: "known_failure";
                pass: "pass";
                skip: "skip";
            }>>;
            head_status: z.ZodMiniOptional<z.ZodMiniEnum<{
                draft: "draft";
                error: "error";
                fail: "fail";
                known_failure: "known_failure";
                pass: "pass";
                skip: "skip";
            }>>;
            detail: z.ZodMiniOptional<z.ZodMiniString<string>>;
            steps: z.ZodMiniArray<z.ZodMiniObject<{
                step_id: z.ZodMiniString<string>;
                change: z.ZodMiniEnum<{
                    changed: "changed";
                    fixed: "fixed";
                    new: "new";
                    regression: "regression";
                    removed: "removed";
                    unchanged: "unchanged";
                }>;
                diff: z.ZodMiniOptional<z.ZodMiniString<string>>;
                latency: z.ZodMiniOptional<z.ZodMiniObject<{
                    base_ms: z.ZodMiniNumber<number>;
                    head_ms: z.ZodMiniNumber<number>;
                }, z.core.$strip>>;
            }, z.core.$strip>>;
            metrics: z.ZodMiniArray<z.ZodMiniObject<{
                name: z.ZodMiniString<string>;
                base: z.ZodMiniNumber<number>;
                head: z.ZodMiniNumber<number>;
            }, z.core.$strip>>;
        }, z.core.$strip>>;
        contract: z.ZodMiniArray<z.ZodMiniObject<{
            severity: z.ZodMiniEnum<{
                breaking: "breaking";
                compatible: "compatible";
                routing: "routing";
            }>;
            server: z.ZodMiniString<string>;
            subject: z.ZodMiniString<string>;
            message: z.ZodMiniString<string>;
            before: z.ZodMiniOptional<z.ZodMiniString<string>>;
            after: z.ZodMiniOptional<z.ZodMiniString<string>>;
            folded: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        }, z.core.$strip>>;
        behaviour: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniObject<{
            severity: z.ZodMiniEnum<{
                changed: "changed";
                regression: "regression";
            }>;
            server: z.ZodMiniString<string>;
            subject: z.ZodMiniString<string>;
            message: z.ZodMiniString<string>;
            call: z.ZodMiniString<string>;
            diff: z.ZodMiniString<string>;
            fixture: z.ZodMiniString<string>;
        }, z.core.$strip>>>;
        edits: z.ZodMiniArray<z.ZodMiniObject<{
            case_name: z.ZodMiniOptional<z.ZodMiniString<string>>;
            weakened: z.ZodMiniBoolean<boolean>;
            message: z.ZodMiniString<string>;
        }, z.core.$strip>>;
        new_lint: z.ZodMiniArray<z.ZodMiniObject<{
            rule: z.ZodMiniString<string>;
            level: z.ZodMiniEnum<{
                error: "error";
                warning: "warning";
            }>;
            server: z.ZodMiniString<string>;
            subject: z.ZodMiniString<string>;
            message: z.ZodMiniString<string>;
        }, z.core.$strip>>;
        uncompared: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
    }, z.core.$strip>>;
    gate: z.ZodMiniOptional<z.ZodMiniObject<{
        passed: z.ZodMiniBoolean<boolean>;
        reasons: z.ZodMiniArray<z.ZodMiniObject<{
            rule: z.ZodMiniEnum<{
                baseline: "baseline";
                breaking: "breaking";
                budget: "budget";
                changed: "changed";
                lint: "lint";
                lookback: "lookback";
                no_run: "no_run";
                pass_rate: "pass_rate";
                probes: "probes";
                regression: "regression";
                removed: "removed";
                server: "server";
                untested: "untested";
                weakened: "weakened";
            }>;
            message: z.ZodMiniString<string>;
        }, z.core.$strip>>;
        waived: z.ZodMiniOptional<z.ZodMiniObject<{
            by: z.ZodMiniString<string>;
            reasons: z.ZodMiniArray<z.ZodMiniObject<{
                rule: z.ZodMiniEnum<{
                    baseline: "baseline";
                    breaking: "breaking";
                    budget: "budget";
                    changed: "changed";
                    lint: "lint";
                    lookback: "lookback";
                    no_run: "no_run";
                    pass_rate: "pass_rate";
                    probes: "probes";
                    regression: "regression";
                    removed: "removed";
                    server: "server";
                    untested: "untested";
                    weakened: "weakened";
                }>;
                message: z.ZodMiniString<string>;
            }, z.core.$strip>>;
            findings: z.ZodMiniOptional<z.ZodMiniArray<z.ZodMiniString<string>>>;
        }, z.core.$strip>>;
        pass_rate: z.ZodMiniNullable<z.ZodMiniNumber<number>>;
        min_pass_rate: z.ZodMiniNumber<number>;
        runs: z.ZodMiniNumber<number>;
    }, z.core.$strip>>;
}, z.core.$strip>;
export type RunRecord = z.infer<typeof recordShape>;
export {};
