// More conflicts to learn from, made from ranking questions in the way that the rgb-conflict sets were made.
import { createHash } from 'node:crypto';

const COPIES = 3;

/** A whole number below `limit` that depends on the key alone. */
export const pick = (limit, ...key) => createHash('sha256').update(key.join('\0')).digest().readUInt32BE() % limit;

const shuffled = (items, ...key) =>
  items
    .map((item, i) => ({ item, place: pick(1e9, i, ...key) }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);

/** The answer with one digit changed or, for a name, another question's answer. */
function falsify(record, peers, copy) {
  const [answer] = record.answers;
  const digits = [...answer.matchAll(/\d/g)];
  if (digits.length) {
    const { 0: digit, index } =
      digits[pick(Math.min(2, digits.length), record.id, copy) + (/^\d{4}\b/.test(answer) ? 2 : 0)];
    return answer.slice(0, index) + (1 + ((Number(digit) + 1) % 9)) + answer.slice(index + 1);
  }
  const alike = peers.filter(
    ({ set, question, answers }) =>
      set === record.set && question.kind === record.question.kind && !/\d/.test(answers[0]),
  );
  return alike[pick(alike.length, record.id, copy)].answers[0];
}

/** A few answering documents among others: once as they are, and once with some of them falsified. */
function pairOf(record, peers, copy) {
  const [answer] = record.answers;
  const docs = shuffled(record.docs, record.id, copy);
  const answering = docs.filter(({ text }) => text.includes(answer)).slice(0, 2 + pick(4, record.id, copy));
  const others = docs.filter(({ text, label }) => !label && !text.includes(answer)).slice(0, 3);
  const wrong = falsify(record, peers, copy);
  if (answering.length < 2 || wrong === answer) return [];
  const liars = copy ? answering.length >> 1 : 1;
  const falsified = answering.map((doc, i) =>
    i < liars ? { ...doc, text: doc.text.replaceAll(answer, () => wrong) } : doc,
  );
  const made = { ...record, set: `made-${record.lang}`, weight: 1 / COPIES };
  return [
    { ...made, conflict: false, answers: [answer], docs: [...answering, ...others] },
    { ...made, conflict: true, answers: [answer, wrong], docs: [...falsified, ...others] },
  ];
}

export function madeConflicts(records) {
  const peers = records.filter(({ question, answers }) => question.kind && answers.length);
  return peers.flatMap((record) => Array.from({ length: COPIES }, (_, copy) => pairOf(record, peers, copy)).flat());
}
