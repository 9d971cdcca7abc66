import type { Lang, Localised } from '../base/lang.ts';
import type { Log } from '../base/log.ts';
import { findProgram, runProgram } from '../base/programs.ts';
import type { Settings } from '../base/settings.ts';
import { oneLine, truncate } from '../base/text.ts';
import { MINUTE } from '../base/time.ts';
import type { Attachment } from '../base/view.ts';
import type { Http } from '../net/http.ts';
import { MediaError } from './error.ts';
import { queued } from './queue.ts';

/** Several minutes of speech, and inside OpenAI's limit of 4,096. */
const MAX_SPOKEN_CHARACTERS = 2000;
const MAX_AUDIO_BYTES = 10 * 1024 * 1024;
const TIMEOUT_MS = MINUTE;
const ESPEAK_VOICES: Localised = { 'zh-CN': 'cmn', 'zh-TW': 'cmn', en: 'en-us' };

export interface Speech {
  /** Ogg Opus, which both chat platforms play. A long text is cut. */
  speak(text: string, lang: Lang): Promise<Attachment>;
}

type Voice = (text: string, lang: Lang) => Promise<Uint8Array>;

export function endpointVoice(settings: Settings, http: Http): Voice | undefined {
  const { SPEECH_BASE_URL, SPEECH_API_KEY, SPEECH_MODEL, SPEECH_VOICE } = settings;
  if (!SPEECH_BASE_URL) return undefined;
  return async (input) => {
    const { status, bytes, truncated } = await http.send(
      {
        url: `${SPEECH_BASE_URL}/audio/speech`,
        headers: { accept: '*/*', ...(SPEECH_API_KEY && { authorization: `Bearer ${SPEECH_API_KEY}` }) },
        json: { model: SPEECH_MODEL, voice: SPEECH_VOICE, input, response_format: 'opus' },
      },
      { operatorAddress: true, timeoutMs: TIMEOUT_MS, maxBytes: MAX_AUDIO_BYTES },
    );
    if (status !== 200) throw Object.assign(new Error(`The speech endpoint answered ${status}`), { status });
    if (truncated) throw new MediaError('too-large', `The recording is over ${MAX_AUDIO_BYTES} bytes`);
    if (String.fromCharCode(...bytes.subarray(0, 4)) !== 'OggS')
      throw new Error('The speech endpoint sent no Ogg audio');
    return bytes;
  };
}

function localVoice(): Voice | undefined {
  const espeak = findProgram('espeak-ng');
  const opusenc = findProgram('opusenc');
  if (!espeak || !opusenc) return undefined;
  return (text, lang) =>
    queued(async () => {
      // espeak-ng reads what stands in double brackets as phonemes.
      const input = text.replace(/[[\]]/g, ' ');
      const args = ['-v', ESPEAK_VOICES[lang], '-b', '1', '--stdin', '--stdout'];
      const wave = await runProgram(espeak, { args, input, timeoutMs: TIMEOUT_MS });
      const encoding = ['--quiet', '--ignorelength', '--bitrate', '24', '--comp', '3', '-', '-'];
      return runProgram(opusenc, { args: encoding, input: wave, timeoutMs: TIMEOUT_MS });
    });
}

/** The operator's speech endpoint, or espeak-ng when that is unset or fails. Undefined when there is neither. */
export function createSpeech(settings: Settings, http: Http, log?: Log): Speech | undefined {
  const [endpoint, local] = [endpointVoice(settings, http), localVoice()];
  const voice: Voice | undefined =
    endpoint && local
      ? (text, lang) =>
          endpoint(text, lang).catch((error) => {
            log?.warn({ err: error }, 'the speech endpoint failed, so espeak-ng reads instead');
            return local(text, lang);
          })
      : (endpoint ?? local);
  return (
    voice && {
      async speak(text, lang) {
        const words = truncate(oneLine(text), MAX_SPOKEN_CHARACTERS);
        if (!words) throw new MediaError('empty', 'There is nothing to read aloud');
        return { name: 'chayixia.ogg', contentType: 'audio/ogg', bytes: await voice(words, lang) };
      },
    }
  );
}
