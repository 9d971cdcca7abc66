import type { Engine } from '../engine.ts';

export const PLATFORMS: Engine[] = [];
