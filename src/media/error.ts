export type MediaReason = 'not-installed' | 'not-an-image' | 'too-large' | 'empty' | 'busy';

/** A refusal that the asker can be told about. */
export class MediaError extends Error {
  readonly reason: MediaReason;

  constructor(reason: MediaReason, message: string) {
    super(message);
    this.reason = reason;
  }
}
