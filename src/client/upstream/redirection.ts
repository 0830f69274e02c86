import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Variables } from "../../record/secrets.ts";
import type { ServerSpec } from "../../suite/fixture.ts";
import { OFFLINE_LAUNCHERS } from "../offline.ts";

const PROXY_VARIABLES = ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "http_proxy", "https_proxy", "all_proxy"];
const CERTIFICATE_VARIABLES = [
  "SSL_CERT_FILE",
  "NODE_EXTRA_CA_CERTS",
  "REQUESTS_CA_BUNDLE",
  "CURL_CA_BUNDLE",
  "AWS_CA_BUNDLE",
  "HTTPLIB2_CA_CERTS",
  "GIT_SSL_CAINFO",
  "DENO_CERT",
];

/**
 * Node reads the proxy variables only from 22.21, and only if asked to, so this is loaded into each Node process of
 * the server. It turns the sockets that HTTP clients open towards the listener: those of `http.Agent`, which leaves
 * its key in their options, and those of undici, behind `fetch`, which announces them. A database's are left alone.
 */
const PRELOAD = String.raw`"use strict";
const { Socket } = require("node:net");
const exempt = (process.env.NO_PROXY || "").toLowerCase().split(/[\s,]+/).filter(Boolean);
const isExempt = (host, port) =>
  exempt.some((entry) => {
    const name = entry.replace(/^\*?\./, "");
    return entry === "*" || [host, host + ":" + port].some((own) => own === name || own.endsWith("." + name));
  });

let isAnnounced = false;
require("node:diagnostics_channel").subscribe("undici:client:beforeConnect", () => {
  isAnnounced = true;
  queueMicrotask(() => (isAnnounced = false));
});

const connect = Socket.prototype.connect;
Socket.prototype.connect = function (...args) {
  // net.connect passes its arguments as one list.
  const list = Array.isArray(args[0]) ? args[0] : args;
  const { host, port, path, _agentKey } = Object(list[0]);
  const isHttp = isAnnounced || _agentKey !== undefined || ["80", "443"].includes(String(port));
  if (isHttp && port && !path && !isExempt(String(host || "localhost").toLowerCase(), port)) {
    list[0] = { ...list[0], host: "127.0.0.1", port: LISTENER_PORT, family: 4, localAddress: undefined };
  }
  return connect.apply(this, args);
};
`;

/** What sends a server's requests to the listener, with no change to the server. */
export interface Redirection {
  /** The files that `env` names. */
  files: string[];
  /** The whole environment of a server, from what it inherits and its own. */
  env(inherited: Variables, spec: Pick<ServerSpec, "env" | "sandbox_ports">): Variables;
  remove(): void;
}

export function redirectTo(port: number, certificate: string): Redirection {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "mcp-eval-upstream-")));
  const [authority, preload] = [join(folder, "authority.pem"), join(folder, "preload.cjs")];
  writeFileSync(authority, certificate);
  writeFileSync(preload, PRELOAD.replace("LISTENER_PORT", String(port)));
  const all = (names: string[], value: string): Variables => Object.fromEntries(names.map((name) => [name, value]));

  function env(
    inherited: Variables,
    { env: own, sandbox_ports = [] }: Pick<ServerSpec, "env" | "sandbox_ports">,
  ): Variables {
    const kept = sandbox_ports.flatMap((local) => [`localhost:${local}`, `127.0.0.1:${local}`]);
    const exempt = [own.NO_PROXY ?? own.no_proxy, ...kept].filter(Boolean).join(",");
    const options = own.NODE_OPTIONS ?? inherited.NODE_OPTIONS ?? "";
    // Without this flag, an extra authority makes Node 20 parse all its own as it starts.
    const store = options.includes("--use-bundled-ca") ? "" : "--use-openssl-ca";
    return {
      ...inherited,
      ...OFFLINE_LAUNCHERS,
      ...own,
      ...all(PROXY_VARIABLES, `http://127.0.0.1:${port}`),
      ...all(["NO_PROXY", "no_proxy"], exempt),
      ...all(CERTIFICATE_VARIABLES, authority),
      NODE_OPTIONS: [`--require ${JSON.stringify(preload)}`, store, options].filter(Boolean).join(" "),
    };
  }

  return { files: [authority, preload], env, remove: () => rmSync(folder, { recursive: true, force: true }) };
}
