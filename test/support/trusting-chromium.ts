import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSettings } from '../../src/base/config.ts';
import { findChromium } from '../../src/reader/browser/chromium.ts';
import { scratchFolder } from './authority.ts';

/** A CHROMIUM_PATH whose browser accepts the fake web's certificates. */
export function trustingChromium() {
  const path = join(scratchFolder(), 'chromium');
  const script = `#!/bin/sh\nexec '${findChromium(parseSettings())}' --ignore-certificate-errors "$@"\n`;
  writeFileSync(path, script, { mode: 0o755 });
  return path;
}
