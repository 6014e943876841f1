import { computed } from 'vue';
import type { WeightKind } from '#shared/decompose/weights';
import { say } from '#shared/messages/say';
import { useSession } from '#renderer/session/use-session';
import { useStrongest } from './use-strongest';

/** The strongest features in the plane of the score plot, or why there are none to draw. */
export function usePlane(kind: () => WeightKind, most: number) {
  const { result, components } = useSession();
  const { axes } = components;
  const isFlat = computed(() => axes.value.x === axes.value.y);
  const { noMatch, ...strongest } = useStrongest(() =>
    isFlat.value ? null : { kind: kind(), components: [axes.value.x, axes.value.y], most },
  );
  const instead = computed(() => {
    if (!isFlat.value) return noMatch.value;
    return say(
      result.value?.analysis.spectrum.maxK === 1 ? 'plane.oneComponent' : 'plane.oneRotated',
    );
  });
  return { ...strongest, instead };
}
