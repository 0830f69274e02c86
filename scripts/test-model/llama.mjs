// Installs llama.cpp and a small model under .ci/tools, and serves the model on loopback.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const REPOSITORY = "HuggingFaceTB/SmolLM2-1.7B-Instruct";
const PACKAGES = ["llama.cpp=*=cpu*", "python=3.12", "gguf"];
const MAX_REPLY_TOKENS = 300;
const START_TIMEOUT_MS = 120_000;

const tools = resolve(".ci/tools/llama");
const program = (name) => join(tools, "env/bin", name);

function run(command, ...args) {
  try {
    execFileSync("nice", [command, ...args], { stdio: ["ignore", 2, 2] });
  } catch (error) {
    throw new Error(error.status === 127 ? `${command} is needed, and is not installed` : `${command} failed`);
  }
}

function installLlama() {
  if (existsSync(program("llama-server"))) return;
  run("micromamba", "create", "-qy", "-p", join(tools, "env"), "--override-channels", "-c", "conda-forge", ...PACKAGES);
}

function installModel() {
  const model = join(tools, "smollm2-1.7b-instruct-q8_0.gguf");
  if (existsSync(model)) return model;
  console.error(`Downloading and converting ${REPOSITORY} (3.4 GB), once.`);
  const download = join(tools, "download");
  mkdirSync(download, { recursive: true });
  for (const file of ["config.json", "tokenizer.json", "model.safetensors"]) {
    run("curl", "-fsSL", "-o", join(download, file), `https://huggingface.co/${REPOSITORY}/resolve/main/${file}`);
  }
  run(program("python"), "scripts/test-model/to-gguf.py", download, join(download, "model.gguf"));
  renameSync(join(download, "model.gguf"), model);
  rmSync(download, { recursive: true });
  return model;
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Serves the GGUF file, or SmolLM2 when none is given. */
export async function startLlama(gguf) {
  installLlama();
  const model = gguf
    ? ["-m", gguf]
    : ["-m", installModel(), "--chat-template-file", "scripts/test-model/smollm2.jinja"];
  const port = await freePort();
  const limits = ["--ctx-size", 4096, "--parallel", 1, "--n-predict", MAX_REPLY_TOKENS, "--cache-ram", 1024];
  const local = ["--host", "127.0.0.1", "--port", port, "--offline", "--no-webui"];
  const logFile = join(tools, "server.log");
  const log = openSync(logFile, "w");
  const server = spawn("nice", [program("llama-server"), ...model, ...limits, ...local], {
    stdio: ["ignore", log, log],
  });
  const exited = once(server, "exit");
  process.once("exit", () => server.kill());

  const origin = `http://127.0.0.1:${port}`;
  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null || Date.now() > deadline)
      throw new Error(`llama-server did not start: see ${logFile}`);
    await sleep(250);
  }
  return {
    url: `${origin}/v1`,
    async stop() {
      server.kill();
      await exited;
    },
  };
}
