import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BrowserContext } from 'playwright-core';
import { UserError } from '../../base/errors.ts';

/** The operator's session on one platform. Being one file, it can be made on a desktop and copied to a server. */
export interface Profile {
  /** The only site that it may visit. */
  domain: string;
  state: Awaited<ReturnType<BrowserContext['storageState']>>;
}

export interface Profiles {
  has(engineId: string): boolean;
  load(engineId: string): Promise<Profile>;
  save(engineId: string, profile: Profile): Promise<void>;
}

export function profilesIn(folder: string): Profiles {
  const fileOf = (engineId: string) => join(folder, `${encodeURIComponent(engineId)}.json`);
  return {
    has: (engineId) => existsSync(fileOf(engineId)),
    load: (engineId) =>
      readFile(fileOf(engineId), 'utf8')
        .then(JSON.parse)
        .catch(() => {
          throw new UserError(`There is no usable login for ${engineId}. Run: chayixia login ${engineId}`);
        }),
    async save(engineId, profile) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const draft = join(folder, `${randomUUID()}.tmp`);
      await writeFile(draft, JSON.stringify(profile), { mode: 0o600 });
      await rename(draft, fileOf(engineId));
    },
  };
}
