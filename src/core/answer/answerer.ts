import type { Answer } from '../../base/answer.ts';
import type { Hit } from '../../base/hit.ts';
import type { Settings } from '../../base/settings.ts';
import type { Run, Task } from '../../base/task.ts';
import type { AskProvider } from '../../engines/providers/provider.ts';
import type { GradedResults } from '../rank/quality/grade-results.ts';

/** What an answerer is given: `instant` comes before any engine is asked, `pages` after the results are graded. */
export interface AnswerInputs {
  instant: { task: Task; run: Run; settings: Settings; ask: AskProvider };
  /** `opening` is the Wikipedia article that the question names. */
  pages: { task: Task; run: Run; graded: GradedResults; opening?: Hit };
}

export type AnswerStage = keyof AnswerInputs;

/** Returns the fields of the card that it fills, or undefined to leave the question to the next answerer. */
export type Answerer<Stage extends AnswerStage> = (input: AnswerInputs[Stage]) => Promise<Partial<Answer> | undefined>;
