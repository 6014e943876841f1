import { computed } from 'vue';
import { formatRmse, formatRoughShare } from '#shared/charts/compare/format';
import { shownLoss } from '#shared/diagnose/compare/choice';
import { say } from '#shared/messages/say';
import { nearestOf } from '#shared/numeric/largest';
import type { Rows } from '#shared/table/write/clipboard-text';
import { usePins } from '#renderer/features/compare/pins/pins';
import { useTab } from '#renderer/features/compare/tabs';
import { useAnswer, useFitSession } from '#renderer/session/use-session';

export const PENDING = '…';

/** What the features lose at the pinned k, and which feature the view looks at. */
export function useLosses() {
  const { result, choices, components } = useFitSession();
  const { comparedFeature } = choices.figures;
  const { pinnedKs, aboutPins } = usePins();
  const { reply: losses } = useAnswer('featureLosses', aboutPins);
  const { reply: rmse, problem } = useAnswer('featureRmse', aboutPins);
  const names = computed(() => result.value?.analysis.features ?? []);

  const tab = useTab();
  /** The pin that is in use, or else the one nearest to the k that is. */
  const selectedK = computed(() => pinnedKs.value[nearestOf(pinnedKs.value, components.k.value)]);
  /** Until the user chooses, the one that loses most at the selected k. */
  const feature = computed(() => {
    const chosen = names.value.findIndex((name) => name === comparedFeature.value);
    return chosen >= 0 ? chosen : (losses.value?.[selectedK.value]?.worst[0] ?? null);
  });

  function lossOf(position: number, k: number) {
    const [share, error] = [losses.value?.[k]?.shares[position], rmse.value?.[k]?.[position]];
    return {
      amount: share ?? 0,
      share: share === undefined ? PENDING : formatRoughShare(shownLoss(share, error)),
      rmse: error === undefined ? PENDING : formatRmse(error),
    };
  }

  /** Every feature against every pinned k. Empty until all of it is known. */
  function allRows(): Rows {
    const ks = pinnedKs.value;
    const numbers = ks.flatMap((k) => [losses.value?.[k]?.shares, rmse.value?.[k]]);
    if (!numbers.every((column) => column !== undefined)) return [];
    const headings = ks.flatMap((k) => [say('tables.lostAt', { k }), say('tables.rmseAt', { k })]);
    return [
      [say('compare.losses.feature'), ...headings],
      ...names.value.map((name, at) => [name, ...numbers.map((column) => column[at])]),
    ];
  }

  return {
    allRows,
    byK: losses,
    names,
    feature,
    selectedK,
    problem,
    lossOf,
    worstAt: (k: number) => losses.value?.[k]?.worst ?? [],
    choose(position: number) {
      [comparedFeature.value, tab.value] = [names.value[position], 'feature'];
    },
  };
}

export type Losses = ReturnType<typeof useLosses>;
