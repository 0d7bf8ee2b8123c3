import * as v from 'valibot';
import { faultMessages } from './messages';
import type { Refusal } from './refusal';
import { inEnglish, type Message, type Text } from './text';

/** A fault in a variant. Its message names the variant and the cause. */
export class VariantError extends Error {
  override name = 'VariantError';
  readonly text: Message;

  constructor(variantId: string, part: string, cause: unknown) {
    const reason = cause instanceof Error ? withLine(cause) : String(cause);
    const text = faultMessages.variant({ id: variantId, part, reason });
    super(inEnglish(text), { cause });
    this.text = text;
  }
}

/** A frame of a stack that is in a plug-in's file, as each browser and Node write it. */
const PLUGIN_FRAME =
  /^(?!.*node_modules).*?(?:plugins\/(?:.*\/)?|\/(?=[^/]*\.mjs))([^/]+\.m?js)(?:\?[^:]*)?:(\d+)/m;

function withLine({ message: reason, stack = '' }: Error): Text {
  const top = stack.split('\n').find((frame) => /:\d+:\d+\)?$/.test(frame));
  const [, file, line] = PLUGIN_FRAME.exec(top ?? '') ?? [];
  return file ? faultMessages.atLine({ reason, file, line: line! }) : reason;
}

/** Throws a plain sentence about the first way in which a value differs from its schema. */
export function assertShape(schema: v.GenericSchema, value: unknown): void {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const path = v.getDotPath(issue);
  if (path && issue.input === undefined) throw new Error(`“${path}” is missing`);
  throw new Error(path ? `“${path}”: ${issue.message}` : issue.message);
}

/** Runs a variant's hook and checks its result, since a plug-in may be written without types. */
export function callHook<Result>(
  variant: { id: string },
  hook: string,
  schema: v.GenericSchema,
  call: () => Result,
): Result {
  try {
    const result = call();
    if (result instanceof Promise) {
      // Its rejection would otherwise end the program, and hide the real fault.
      result.catch(() => undefined);
      throw new Error('only load() may be async');
    }
    assertShape(schema, result);
    return result;
  } catch (cause) {
    throw new VariantError(variant.id, `${hook}()`, cause);
  }
}

/** Turns a variant's fault into a refusal. Any other error is ours, and is thrown again. */
export function refusalFrom(error: unknown): Refusal {
  if (error instanceof VariantError) return { code: 'variant-failed', text: error.text };
  throw error;
}
