// A user's tests, which runners.test.ts runs under each runner. Those named "fails: …" must fail.
const { readFileSync, writeFileSync } = require("node:fs");
const { createAnthropic } = require("@ai-sdk/anthropic");
const { guardedShop, kinds, shop } = require("./apps.cjs");

const model = "openai/stand-in";
const calls = (...list) => JSON.stringify(list);
const shoes = ["search", { query: "shoes", filter: { max: 100 } }];
const buyer = { token: "t", clientId: "ada", scopes: ["buy"] };
const faulty = (mode, env) => ({ command: process.execPath, args: [process.env.FAULTY_SERVER, mode], env });

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // A killed process that nobody has reaped still has its id.
    return process.platform !== "linux" || !readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
  } catch {
    return false;
  }
}

module.exports = ({ start, expect, test, describe, beforeAll }) => {
  async function talk(options, ...list) {
    const chat = await start({ model, ...(!options.server && { app: shop }), ...options });
    await chat.send(calls(...list));
    return chat;
  }

  for (const [kind, make] of Object.entries(kinds)) {
    test(`${kind} sees who is calling`, async () => {
      const app = make();
      const anonymous = await talk({ app }, ["checkout"]);
      expect(anonymous.toolCalls).toStrictEqual([{ name: "checkout", arguments: {}, failed: "sign in first" }]);
      await anonymous.close();
      const signedIn = await talk({ app, authInfo: buyer }, shoes, ["checkout"]);
      expect(signedIn.assistantTurns).toEqual(["Here you  are: bought by ada"]);
    });
  }

  test("a tool's scopeChallenge applies", async () => {
    const refused = await talk({ app: guardedShop, authInfo: buyer }, ["refund"]);
    expect(refused.toolCalls[0].failed).toContain("needs admin");
    const admin = await talk({ app: guardedShop, authInfo: { ...buyer, scopes: ["admin"] } }, ["refund"]);
    expect.chat(admin).toHaveCalledToolOnce("refund");
  });

  test("each matcher holds one way and throws the other", async () => {
    const chat = await talk({}, shoes, ["checkout"]);
    await chat.send(calls(["search", { query: "socks" }]));
    const once = await talk({}, shoes);
    const idle = await talk({});
    for (const [holds, subject, name, ...args] of [
      [true, once, "toHaveCalledToolOnce", "search", { query: expect.stringContaining("sho") }],
      [false, chat, "toHaveCalledToolOnce", "search"],
      [true, chat, "toHaveCalledToolWith", "search", { filter: { max: expect.any(Number) } }],
      [false, chat, "toHaveCalledToolWith", "search", { filter: { max: "100" } }],
      [true, once, "toNeverHaveCalledTool", "checkout"],
      [false, chat, "toNeverHaveCalledTool", "checkout"],
      [true, chat, "toHaveFailedToolCall", "checkout"],
      [false, chat, "toHaveFailedToolCall", "search"],
      [true, chat, "toHaveSaid", "YOU ARE: found socks"],
      [false, chat, "toHaveSaid", /found shoes/],
      [true, chat, "toHaveCalledToolsInOrder", "search", "search"],
      [false, chat, "toHaveCalledToolsInOrder", "search", "checkout"],
      [true, idle, "toHaveCalledNoTools"],
      [false, chat, "toHaveCalledNoTools"],
      [true, chat, "toPassJudgment", "found socks"],
      [false, chat, "toPassJudgment", "found hats"],
    ]) {
      const matchers = expect.chat(subject);
      const [right, wrong] = holds ? [matchers, matchers.not] : [matchers.not, matchers];
      await right[name](...args);
      await expect((async () => wrong[name](...args))()).rejects.toThrow("Expected the model");
    }
  });

  test("a check that could never fail is refused, under not too", async () => {
    const chat = await talk({}, shoes);
    const { not } = expect.chat(chat);
    expect(() => not.toHaveCalledToolOnce("serach")).toThrow('Did you mean "search"?');
    expect(() => expect.chat(chat).toNeverHaveCalledTool("pay")).toThrow("which the server does not have");
    expect(() => not.toHaveCalledToolsInOrder("search", "pay")).toThrow("which the server does not have");
    expect(() => not.toHaveCalledToolWith("search", expect.objectContaining({}))).toThrow("plain object");
    expect(() => expect.chat(chat).toHaveSaid(undefined)).toThrow("takes a text");
    expect(() => expect.chat(Promise.resolve(chat)).not.toHaveCalledNoTools()).toThrow("await start");
  });

  test("a chat that is unfinished or broke off is not judged", async () => {
    const chat = await start({ app: shop, model });
    const sending = chat.send("break");
    expect(() => expect.chat(chat).toHaveCalledNoTools()).toThrow("await chat.send");
    await expect(sending).rejects.toThrow("the provider is down");
    expect(() => expect.chat(chat).not.toHaveCalledToolOnce("search")).toThrow("the provider is down");
  });

  test("a turn that the step limit cut short proves no absence", async () => {
    const chat = await talk({ maxSteps: 1 }, shoes);
    const { not, ...matchers } = expect.chat(chat);
    const stopped = "The model was stopped at maxSteps (1)";
    expect(() => matchers.toNeverHaveCalledTool("checkout")).toThrow(stopped);
    expect(() => not.toHaveCalledToolWith("checkout", {})).toThrow(stopped);
    expect(() => not.toHaveSaid("bought")).toThrow(stopped);
    await expect(not.toPassJudgment("buys", { judge: () => ({ pass: false }) })).rejects.toThrow(stopped);
    matchers.toHaveCalledToolOnce("search");
    not.toHaveCalledNoTools();
    await chat.send(calls());
    matchers.toNeverHaveCalledTool("checkout");
  });

  test("a broken judge is an error, under not too", async () => {
    const { not } = expect.chat(await talk({}));
    await expect(not.toPassJudgment("break")).rejects.toThrow(/judge unavailable: .*the judge is down/);
    await expect(not.toPassJudgment("x", { judge: () => ({ pass: "no" }) })).rejects.toThrow("judge unavailable");
    await expect(not.toPassJudgment("x", { model: "nobody/x" })).rejects.toThrow("Unknown model");
  });

  test("a custom judge decides, and sees no secret", async () => {
    const chat = await talk({ server: faulty("echoes-secret", { SECRET_TOKEN: "hunter2-hunter2" }) }, ["probe"]);
    const judge = async ({ criteria, transcript }) => ({ pass: transcript.includes(criteria), reasoning: "read it" });
    expect.chat(chat).toHaveSaid("hunter2-hunter2");
    expect(() => expect.chat(chat).toHaveSaid("other")).toThrow("token=***");
    await expect.chat(chat).toPassJudgment("token=***", { judge });
    await expect(expect.chat(chat).toPassJudgment("hunter2", { judge })).rejects.toThrow("judge: FAIL\nread it");
  });

  test("a judge sees the caller's token neither in a turn nor in the criteria", async () => {
    const token = "eyJhbGciOi.caller";
    const chat = await talk({ authInfo: { ...buyer, token } }, ["search", { query: token }]);
    const judge = (request) => ({ pass: !JSON.stringify(request).includes(token) });
    await expect.chat(chat).toPassJudgment(`finds ${token}`, { judge });
  });

  test("a stub answers, or lets the tool answer", async () => {
    const stubs = { search: async ({ query }) => (query === "hats" ? { hats: 0 } : undefined) };
    const { turns } = await talk({ stubs }, ["search", { query: "hats" }], shoes);
    expect(turns.slice(1, 3)).toStrictEqual([
      { role: "tool", call: { name: "search", arguments: { query: "hats" } }, result: '{"hats":0}' },
      { role: "tool", call: { name: "search", arguments: shoes[1] }, result: "found shoes" },
    ]);
  });

  test("an AI SDK model talks to a list of servers", async () => {
    const claude = createAnthropic({ baseURL: `${process.env.ANTHROPIC_BASE_URL}/v1` })("claude-sonnet-4-5");
    const chat = await talk({ model: claude, server: ["configured", faulty("ok")] }, shoes, ["probe"]);
    expect.chat(chat).toHaveCalledToolsInOrder("search", "probe");
    expect(chat.model).toBe(claude);
  });

  test("a stubborn server is left open", async () => {
    writeFileSync("pids", "");
    await start({ model, server: faulty("ignores-sigterm-with-grandchild", { PID_FILE: "pids" }) });
    expect(readFileSync("pids", "utf8").trim().split("\n").map(Number).map(isRunning)).toEqual([true, true]);
  });

  test("and is gone by the next test", () => {
    expect(readFileSync("pids", "utf8").trim().split("\n").map(Number).map(isRunning)).toEqual([false, false]);
  });

  describe("a chat from beforeAll", () => {
    let chat;
    beforeAll(async () => {
      chat = await start({ model, server: faulty("counter") });
    });
    for (const count of [1, 2]) {
      test(`is open in test ${count}`, async () => {
        await chat.send(calls(["probe"]));
        expect.chat(chat).toHaveSaid(`count=${count}`);
      });
    }
  });

  describe("concurrent tests", () => {
    for (const turns of [1, 4]) {
      test.concurrent(`keep a chat of ${turns} turns open`, async () => {
        const chat = await start({ app: shop, model });
        for (let turn = 0; turn < turns; turn++) await chat.send(calls(shoes));
        expect(chat.toolCalls).toHaveLength(turns);
      });
    }
  });

  test("fails: the wrong arguments", async () => {
    expect.chat(await talk({}, shoes, ["checkout"])).toHaveCalledToolWith("search", { query: expect.any(Number) });
  });

  test("fails: a judge's no", async () => {
    await expect.chat(await talk({})).toPassJudgment("names a price");
  });

  test("fails: a judgment that nobody awaits", async () => {
    expect.chat(await talk({})).toPassJudgment("x", { judge: () => ({ pass: true }) });
  });
};
