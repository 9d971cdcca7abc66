import type { AskProvider, Provider } from '../engines/providers/provider.ts';

/** Asks each provider in turn. `none`: all of them replied, and none has such a thing. */
export async function firstData<Input, Data>(
  ask: AskProvider,
  providers: Provider<Input, Data>[],
  input: Input,
  isUsable: (data: Data) => boolean = () => true,
): Promise<{ data: Data; source: Provider<Input, Data> } | { data?: undefined; none: boolean }> {
  let none = true;
  for (const source of providers) {
    const result = await ask(source, input);
    if (result.status === 'ok' && isUsable(result.data)) return { data: result.data, source };
    none &&= result.status === 'none';
  }
  return { none };
}
