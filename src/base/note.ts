/** A remark on the results for one kind of question, such as news or a how-to. It is worded when the card is laid out. */
export type Note =
  /** `references` counts the encyclopaedias, official bodies, schools and publishers among the results. */
  | { kind: 'knowledge'; references: number }
  /** Independent sources that are recent enough, and their dates. `outdated` results are older than was asked. */
  | { kind: 'news'; sources: number; dates?: { from: string; to: string }; undated: number; outdated: number }
  | { kind: 'code'; versions: { version: string; sources: number[] }[] }
  | { kind: 'shopping'; reviews: number; promoted: number; community: number }
  /** The guide that is quoted, or else the best one, by its result number, and the guides whose steps are broken. */
  | { kind: 'howto'; source: number; version?: string; prerequisites?: string; steps: number; broken: number[] };
