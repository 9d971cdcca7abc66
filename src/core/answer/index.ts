import type { Answer } from '../../base/answer.ts';
import type { Answerer, AnswerInputs, AnswerStage } from './answerer.ts';
import { instantAnswer } from './instant.ts';
import { openingAnswer } from './opening.ts';
import { quotedAnswer } from './quotes.ts';

/** In order: the first of a stage to reply wins. */
const ANSWERERS: { [Stage in AnswerStage]: Answerer<Stage>[] } = {
  instant: [instantAnswer],
  pages: [openingAnswer, async ({ task, graded }) => quotedAnswer(graded, task.request)],
};

export async function firstAnswer<Stage extends AnswerStage>(
  stage: Stage,
  input: AnswerInputs[Stage],
): Promise<Partial<Answer> | undefined> {
  for (const answerer of ANSWERERS[stage]) {
    const fields = await answerer(input);
    if (fields) return fields;
  }
  return undefined;
}
