import type { Action } from '../../base/request.ts';
import { foldAligned } from '../../nlp/letters.ts';
import { anyOf } from '../../nlp/patterns.ts';
import { cut, cutEnd, head, tidy, without } from './phrase.ts';

export interface ActionMatch {
  action: Action;
  query: string;
}

const REPORT_OPENING = /^(?:写|撰写|生成|整理|做|出)一?[份篇个](?:关于|有关)? ?/;
const REPORT_ENDING = /的?(?:深度|详细)?(?:研究|调研|分析|调查)?报告吧?$/;
const ENGLISH_REPORT = /^(?:write|prepare|make)(?: me)? an? (?:[a-z-]+ ){0,2}report (?:on|about) /;

/** The subject of "write a report on …". */
export function reportSubject(text: string): string | undefined {
  const english = cut(text, ENGLISH_REPORT);
  if (english) return english.rest;
  const opened = cut(text, REPORT_OPENING);
  if (!opened) return undefined;
  return (cut(opened.rest, /^(?:研究|调研|分析)?报告[ ,:]+(?:关于)?/) ?? cutEnd(opened.rest, REPORT_ENDING))?.rest;
}

const RESEARCH_ENDING = anyOf(
  /[ ,]*(?:请|帮我)?(?:做|进行)一?[个下次份]?(?:深度研究|深度调研|调研)$/,
  /[ ,]+(?:请|帮我)?(?:深度研究|深度调研|调研|deep research)(?:一下)?$/,
  /(?:请|帮我)?(?:深度研究|调研)一下$/,
);
const DOUBT = anyOf(
  /(?:这|那)?(?:个|件事|事|消息|说法)?(?:到底)?(?:是真的[吗么嘛]|是?真的假的|是不是真的|是真是假|是否属实|属实吗|是谣言吗|是不是谣言|是假的吗)[啊呀呢]?/,
  /[ ,?。]真的吗|^is it true(?: that)?\b/,
);
const VERIFY_ENDING = anyOf(
  /[ ,。?]+(?:请|帮我|求)?(?:核实|辟谣|求证|fact[ -]?check)(?:一下)?$/,
  /(?:请|帮我)(?:核实|辟谣)(?:一下)?$/,
  /(?:^|[ ,.?-]+)(?:is (?:this|that|it) (?:true|real)|true or false)$/,
);

/** Each of the patterns above needs one of these. */
const ACTION_WORD = /[真假]|报告|[调深]度?研|[核属]实|谣|求证|report|research|fact|true|real$/;

/** The action that a question's own wording asks for. The words that ask for it leave the query. */
export function matchAction(question: string): ActionMatch {
  if (!ACTION_WORD.test(foldAligned(question))) return { action: 'search', query: question };
  const subject = reportSubject(question);
  if (subject) return { action: 'research', query: tidy(subject) };
  const research = cutEnd(question, RESEARCH_ENDING);
  if (research) return { action: 'research', query: tidy(without(research.rest, /^(?:请|帮我)*(?:对(?!比|冲)|关于)/)) };
  const claim = cutEnd(question, VERIFY_ENDING) ?? cutEnd(question, DOUBT) ?? cut(question, DOUBT);
  // 怎么分辨茅台是不是真的 asks for a method.
  if (claim && !/^(?:怎么|如何|怎样)/.test(head(question))) return { action: 'verify', query: tidy(claim.rest) };
  return { action: 'search', query: question };
}
