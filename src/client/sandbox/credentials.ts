import { readFileSync, statSync } from "node:fs";
import { homedir, userInfo } from "node:os";
import { join } from "node:path";

const IN_HOME = [
  ...[".ssh", ".gnupg", ".netrc", ".git-credentials", ".password-store", ".local/share/keyrings", ".vault-token"],
  ...[".aws", ".azure", ".oci", ".kube", ".docker", ".boto", ".s3cfg", ".terraformrc", ".terraform.d", ".pulumi"],
  ...[".pgpass", ".my.cnf", ".databrickscfg", ".sentryclirc", ".mcp-auth"],
  ...[".cache/huggingface/token", ".claude/.credentials.json", ".codex/auth.json", ".gradle/gradle.properties"],
  ...[".pypirc", ".gem/credentials", ".cargo/credentials", ".cargo/credentials.toml", ".m2/settings.xml"],
];
const IN_CONFIG = ["gcloud", "gh", "hub", "glab-cli", "git/credentials", "doctl", "op", "rclone", "stripe", "sops"];
const NAMED_BY = ["GOOGLE_APPLICATION_CREDENTIALS", "AWS_SHARED_CREDENTIALS_FILE", "KUBECONFIG", "NETRC"];

/** These also name the registry, without which a package manager does not find what it has cached. */
const REGISTRY_SETTINGS = [".npmrc", ".yarnrc.yml"];
const LOGIN_LINE = /^.*(?:_auth|_password|npmAuth).*$|(?<=\/\/)[^/\s]*@/gim;

/** The usual credential files and folders, each with the text that the sandbox shows in its place. */
export function credentialStandIns(projects: string[]): [path: string, text: string][] {
  const homes = [...new Set([homedir(), accountHome()])];
  const configs = [...homes.map((home) => join(home, ".config")), process.env.XDG_CONFIG_HOME || []].flat();
  const within = (folders: string[], names: string[]): string[] =>
    folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const emptied = [
    ...within(homes, IN_HOME),
    ...within(configs, IN_CONFIG),
    ...NAMED_BY.flatMap((name) => process.env[name]?.split(":") ?? []).filter(Boolean),
  ];
  return [
    ...emptied.map((path): [string, string] => [path, ""]),
    ...within([...homes, ...projects], REGISTRY_SETTINGS).flatMap((path) => edited(path, LOGIN_LINE, "")),
  ];
}

/** A file with a part of its text replaced, if it can be read and has such a part. */
export function edited(path: string, part: RegExp, replacement: string): [path: string, text: string][] {
  try {
    const text = statSync(path).isFile() ? readFileSync(path, "utf8") : "";
    const changed = text.replace(part, replacement);
    return changed === text ? [] : [[path, changed]];
  } catch {
    return [];
  }
}

/** `ssh` and others go by this, whatever HOME says. */
function accountHome(): string {
  try {
    return userInfo().homedir;
  } catch {
    // A container's user may have no account.
    return homedir();
  }
}
