import type { Engine } from '../engine.ts';

export const GENERAL: Engine[] = [];
