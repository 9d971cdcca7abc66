import { inflateRawSync } from 'node:zlib';
import readXlsx from 'read-excel-file/node';
import { UserError } from '../base/errors.ts';
import type { BatchFileTexts } from './texts.ts';

const MAX_UNPACKED_BYTES = 20_000_000;
const MAX_PARTS = 500;
/** The reader fills in every cell up to the last one, so a single far cell costs a whole grid. */
const MAX_GRID_CELLS = 2_000_000;

const LOCAL_HEADER = Buffer.from('PK\x03\x04');

function gridSize(xml: string): number {
  if (!xml.includes('sheetData')) return 0;
  let rows = 0;
  let columns = 1;
  for (const [, letters = '', digits] of xml.matchAll(/\sr\s{0,8}=\s{0,8}["']([^\d"']{0,16})([^"']{0,32})/g)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/** The reader has no limits of its own and an archive can lie about its sizes, so each part is first unpacked under a cap. */
function fitsLimits(zip: Buffer): boolean {
  let [bytes, cells, parts] = [0, 0, 0];
  for (let at = zip.indexOf(LOCAL_HEADER); at >= 0; at = zip.indexOf(LOCAL_HEADER, at + 1)) {
    const data = zip.subarray(at + 30 + zip.readUInt16LE(at + 26) + zip.readUInt16LE(at + 28));
    const isStored = zip.readUInt16LE(at + 8) === 0;
    const part = isStored
      ? data.subarray(0, zip.readUInt32LE(at + 18) || data.indexOf('PK\x07\x08'))
      : inflateRawSync(data, { maxOutputLength: MAX_UNPACKED_BYTES });
    bytes += Math.max(part.length, zip.readUInt32LE(at + 22));
    cells += gridSize(part.toString('latin1'));
    if (++parts > MAX_PARTS || bytes > MAX_UNPACKED_BYTES || !(cells <= MAX_GRID_CELLS)) return false;
  }
  return true;
}

const cellText = (value: unknown): string =>
  value instanceof Date ? value.toISOString().slice(0, 10) : String(value ?? '');

/** The cells of each sheet, as text. */
export async function readWorkbook(bytes: Uint8Array, texts: BatchFileTexts): Promise<string[][][]> {
  const zip = Buffer.from(bytes);
  try {
    if (fitsLimits(zip)) return (await readXlsx(zip)).map(({ data }) => data.map((row) => row.map(cellText)));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_BUFFER_TOO_LARGE')
      throw new UserError(texts.damaged, { cause: error });
  }
  throw new UserError(texts.sheetTooLarge);
}
