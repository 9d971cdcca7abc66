import type { Engine } from '../engine.ts';
import { baidu } from './baidu.ts';
import { bing } from './bing.ts';
import { duckduckgo } from './duckduckgo.ts';
import { searxng } from './searxng.ts';
import { tavily } from './tavily.ts';
import { yahoo } from './yahoo.ts';

export const GENERAL: Engine[] = [searxng, bing, baidu, tavily, duckduckgo, yahoo];
