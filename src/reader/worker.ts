import type { Page } from '../base/page.ts';
import type { ReadOptions } from './options.ts';
import { readPage } from './read-page.ts';

export default ({ bytes, options }: { bytes: Uint8Array; options: ReadOptions }): Promise<Page> =>
  readPage(bytes, options);
