import * as v from 'valibot';
import type { RoundView } from './round-view';
import { commonEnding } from './sentences';
import type { Message, Text } from './text';
import { recordingSay } from './text/recorded';
import type { Variant } from './variant';
import { callHook, VariantError } from './variant-error';

/** What a variant's hooks make of a round. */
interface Said {
  /** One for each player, or one alone. */
  scores: readonly number[];
  described?: Text;
  status: readonly Text[];
  ending: readonly Text[];
  share: readonly Text[] | null;
  fault: Message | null;
}

export const SAYS_NOTHING: Said = { scores: [0], status: [], ending: [], share: null, fault: null };

const lines = v.array(v.string());
const finite = v.pipe(v.number(), v.finite());

/** These hooks only describe a move that was made, so one that fails takes nothing else with it. */
export function variantSays(round: Required<RoundView>, variant: Variant): Said {
  const { say, textOf } = recordingSay();
  let fault: Message | null = null;
  function ask<Result>(hook: string, shape: v.GenericSchema, call: () => Result) {
    try {
      return callHook(variant, hook, v.nullish(shape), call);
    } catch (error) {
      if (!(error instanceof VariantError)) throw error;
      fault ??= error.text;
      return undefined;
    }
  }

  const scores = (round.players.length > 0 ? round.players : [round]).map(({ points }, player) => {
    const more = ask('score', finite, () => variant.scoring?.score?.(round, player)) ?? 0;
    return isForfeit(round, variant, player) ? 0 : points + more;
  });
  const hasMove = round.turns.length > 0 && !round.timedOut && round.state !== 'revealed';
  const sentence = hasMove && ask('describe', v.string(), () => variant.describe?.(round, say));
  const described = sentence ? textOf(sentence) : undefined;
  const status = ask('status', lines, () => variant.status?.(round, say))?.map(textOf) ?? [];
  if (round.state === 'playing') return { ...SAYS_NOTHING, scores, described, status, fault };

  const ending = ask('ending', lines, () => variant.ending?.(round, say))?.map(textOf);
  const share = ask('share', v.string(), () => variant.share?.(round, say))?.split('\n');
  return {
    scores,
    described,
    status,
    ending: ending ?? commonEnding(round, variant),
    share: share?.map(textOf) ?? null,
    fault,
  };
}

function isForfeit(round: RoundView, { scoring, players }: Variant, player: number): boolean {
  if (!scoring?.winnerKeeps || round.state === 'playing') return false;
  return round.state !== 'won' || (players === 'rivals' && player !== round.player);
}
