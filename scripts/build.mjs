import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
chmodSync('dist/main.js', 0o755);
// Chinese PDFs without embedded fonts read as empty text unless these character maps are at hand.
cpSync('node_modules/pdfjs-dist/cmaps', 'dist/cmaps', { recursive: true });
