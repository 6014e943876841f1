import { useTimeoutFn } from '@vueuse/core';
import { computed, shallowRef, watch } from 'vue';
import type { Figure } from '#shared/charts/figure';
import { groupsIn } from '#shared/charts/styled/group-colours';
import { FIRST_STYLE, type FigureStyle, type GroupColours } from '#shared/protocol/figure-styles';
import { useSession } from '#renderer/session/use-session';

/** A figure of many points takes longer to draw than a key to press. */
const TYPING_PAUSE_MS = 150;

export type StyleChange = Partial<FigureStyle> & { colours?: GroupColours };

/** A figure's settings. What is still being typed is only tried out, and so is no step for Undo. */
export function useFigureStyle(figure: () => Figure) {
  const { styles } = useSession().choices.figures;
  const id = computed(() => figure().id ?? figure().title);
  const others = () => styles.value.figures.filter(([each]) => each !== id.value);
  const kept = computed(() => new Map(styles.value.figures).get(id.value) ?? FIRST_STYLE);
  const colours = computed(() => styles.value.colours);
  const tried = shallowRef<StyleChange>({});
  const trying = useTimeoutFn((wanted: StyleChange) => (tried.value = wanted), TYPING_PAUSE_MS, {
    immediate: false,
  });
  function endTrying() {
    trying.stop();
    tried.value = {};
  }
  watch(styles, endTrying, { flush: 'sync' });

  function change({ colours: chosen = colours.value, ...wanted }: StyleChange) {
    styles.value = {
      figures: [...others(), [id.value, { ...kept.value, ...wanted }]],
      colours: chosen,
    };
  }

  function reset() {
    const groups = groupsIn(figure());
    styles.value = {
      figures: others(),
      colours: colours.value.filter(([name]) => !groups.has(name)),
    };
  }

  return {
    kept,
    previewed: computed(() => ({ ...kept.value, colours: colours.value, ...tried.value })),
    tryOut: trying.start,
    change,
    reset,
  };
}
