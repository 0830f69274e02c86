import "reflect-metadata";
import { KeyObject, webcrypto } from "node:crypto";
import { isIP } from "node:net";
import * as x509 from "@peculiar/x509";
import { memo } from "../../support/collections.ts";

/** What a TLS server needs to pass for one host. */
export interface HostIdentity {
  key: string;
  cert: string;
  /** Given so that Node does not load the usual authorities, which takes longer than all the rest. */
  ca: string;
}

export interface Authority {
  /** Its certificate, as PEM. Its key never leaves this process. */
  certificate: string;
  identityOf(host: string): Promise<HostIdentity>;
}

const ALGORITHM = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const DAY_MS = 86_400_000;

/** The extensions are those that OpenSSL's strict mode, Python's default from 3.13, insists on. */
export async function createAuthority(): Promise<Authority> {
  const newKeys = (): Promise<webcrypto.CryptoKeyPair> =>
    webcrypto.subtle.generateKey(ALGORITHM, true, ["sign", "verify"]);
  const [own, hosts] = await Promise.all([newKeys(), newKeys()]);
  const common = {
    issuer: "CN=mcp-eval upstream",
    notBefore: new Date(Date.now() - 30 * DAY_MS),
    notAfter: new Date(Date.now() + 300 * DAY_MS),
    signingAlgorithm: ALGORITHM,
    signingKey: own.privateKey,
  };
  const root = await x509.X509CertificateGenerator.create({
    ...common,
    subject: common.issuer,
    publicKey: own.publicKey,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
      await x509.SubjectKeyIdentifierExtension.create(own.publicKey),
    ],
  });
  const ca = `${root.toString("pem")}\n`;
  const key = KeyObject.from(hosts.privateKey).export({ type: "pkcs8", format: "pem" }).toString();

  async function issue(host: string): Promise<HostIdentity> {
    const leaf = await x509.X509CertificateGenerator.create({
      ...common,
      subject: "CN=mcp-eval host",
      publicKey: hosts.publicKey,
      extensions: [
        new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
        new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
        new x509.SubjectAlternativeNameExtension([{ type: isIP(host) ? "ip" : "dns", value: host }]),
        await x509.AuthorityKeyIdentifierExtension.create(own.publicKey),
      ],
    });
    return { key, cert: leaf.toString("pem"), ca };
  }

  const issued = new Map<string, Promise<HostIdentity>>();
  return { certificate: ca, identityOf: (host) => memo(issued, host, () => issue(host)) };
}
