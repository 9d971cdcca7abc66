import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createSecureContext } from 'node:tls';

const NEW_KEY = '-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes';
const openssl = (folder, line) => execFileSync('openssl', line.split(' '), { cwd: folder, stdio: 'pipe' });

/** Makes a throwaway certificate authority that test processes trust, and a scratch folder that goes with it. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'chayixia-test-'));
  openssl(folder, `req -x509 ${NEW_KEY} -days 2 -subj /CN=test-authority -keyout ca.key -out ca.pem`);
  process.env.NODE_EXTRA_CA_CERTS = join(folder, 'ca.pem');
  return () => rmSync(folder, { recursive: true, force: true });
}

const home = () => dirname(process.env.NODE_EXTRA_CA_CERTS);

/** A new folder, removed when the tests end. */
export const scratchFolder = () => mkdtempSync(join(home(), 'scratch-'));

const contexts = new Map();

export function secureContextFor(host) {
  if (!contexts.has(host)) {
    const folder = scratchFolder();
    const names = `-subj /CN=site -addext subjectAltName=DNS:${host} -addext basicConstraints=CA:FALSE`;
    const cert = openssl(folder, `req -x509 ${NEW_KEY} -days 2 ${names} -CA ../ca.pem -CAkey ../ca.key -keyout key`);
    contexts.set(host, createSecureContext({ cert, key: readFileSync(join(folder, 'key')) }));
  }
  return contexts.get(host);
}
