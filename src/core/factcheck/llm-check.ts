import * as z from 'zod';
import { foldAligned } from '../../nlp/letters.ts';
import { figuresIn } from '../llm/check/figures.ts';
import { type LlmClient, objectIn } from '../llm/model.ts';
import { withoutPromptInjection } from '../llm/prompt-injection.ts';
import { type Doc, rank } from '../rank/relevance/rank.ts';
import { type ClaimCheck, type ClaimEvidence, checkOf } from './verdict.ts';

const MAX_PASSAGES = 18;

const Reply = z.object({
  verdict: z.enum(['supported', 'refuted', 'conflicting', 'insufficient']),
  supporting: z.array(z.int()).default([]),
  refuting: z.array(z.int()).default([]),
});

const INSTRUCTIONS = `Judge the claim by the numbered passages alone, not by what you know. List the passages that
state that it is true, and those that state that it is false or contradict it. A passage that only repeats the claim as
a rumour or a question, or is about something else, belongs in neither list. Reply with JSON only:
{"verdict": "supported" | "refuted" | "conflicting" | "insufficient", "supporting": [numbers], "refuting": [numbers]}`;

function passagesOn(claim: string, pages: Doc[]): ClaimEvidence[] {
  const docs = pages.map((doc) => ({ ...doc, text: withoutPromptInjection(doc.text) }));
  const { order, weights } = rank(claim, docs);
  const texts = new Set(order.flatMap((i) => (weights[i]?.addresses ? weights[i].summary : [])));
  return [...texts]
    .slice(0, MAX_PASSAGES)
    .map((text) => ({ text, docs: order.filter((i) => docs[i]?.text.includes(text)) }));
}

/** Support has the claim's figures, in one passage or another. */
function holdsFigures(claim: string, supporting: ClaimEvidence[]): boolean {
  const held = new Set(supporting.flatMap(({ text }) => figuresIn(foldAligned(text))));
  return figuresIn(foldAligned(claim)).every((figure) => held.has(figure));
}

/** The model only picks among the documents' own sentences, and its verdict must follow from what it picks. */
export async function judgeClaim(
  model: LlmClient,
  claim: string,
  docs: Doc[],
  payer?: string,
): Promise<ClaimCheck | undefined> {
  const passages = passagesOn(claim, docs);
  if (!passages.length) return undefined;
  const data = { claim, passages: passages.map(({ text }, i) => `[${i + 1}] ${text}`) };
  const reply = objectIn(await model.ask({ instructions: INSTRUCTIONS, data, replyTokens: 200 }, payer), Reply);
  if (!reply) return undefined;
  const picked = (numbers: number[]) => numbers.flatMap((number) => passages[number - 1] ?? []);
  const [supporting, refuting] = [picked(reply.supporting), picked(reply.refuting)];
  const allExistOnce = new Set([...supporting, ...refuting]).size === reply.supporting.length + reply.refuting.length;
  const check = checkOf(supporting, refuting);
  if (!allExistOnce || reply.verdict !== check.verdict) return undefined;
  if (reply.verdict === 'supported' && !holdsFigures(claim, supporting)) return undefined;
  return check;
}
