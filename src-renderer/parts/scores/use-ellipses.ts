import { computed } from 'vue';
import { say } from '#shared/messages/say';
import type { ScorePlot } from '#renderer/session/score-plot';
import { useAnswer, useSession } from '#renderer/session/use-session';

/** The ellipses of a plot's groups, if they are wanted, and what to say about them. */
export function useEllipses(shown: () => ScorePlot | null) {
  const { result, choices } = useSession();
  const question = computed(() => {
    const plot = shown();
    if (!choices.figures.ellipses.value || plot?.result !== result.value || plot.x === plot.y)
      return null;
    const { x, y, scores, k, rotation, namings, colourBy, points } = plot;
    const names = points.groups?.names;
    const groups = names && colourBy !== null ? { column: colourBy, names } : null;
    return { x, y, scores, k, rotation, namings, groups };
  });
  const { answered } = useAnswer('ellipses', () => question.value);

  // Those of an earlier plot would lie round the wrong points.
  const ellipses = computed(() =>
    answered.value?.question === question.value ? answered.value.value : undefined,
  );

  const notes = computed(() => {
    if (!ellipses.value) return [];
    const all = question.value?.groups?.names ?? [say('figure.scores.rows')];
    const names = all
      .filter((_, group) => !ellipses.value?.[group])
      .map((name) => name || say('figure.scores.blank'));
    return [
      say('rows.ellipses.about', { groups: String(!!question.value?.groups) }),
      ...(names.length > 0 ? [say('rows.ellipses.tooFew', { names })] : []),
    ];
  });

  return { ellipses, notes };
}
