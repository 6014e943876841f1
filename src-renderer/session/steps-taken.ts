import { computed, shallowRef } from 'vue';

const MOST_STEPS = 200;

/** States that can be walked back and forth. A new one ends the way forward. */
export function useHistory<State>() {
  const states = shallowRef<State[]>([]);
  const position = shallowRef(-1);

  function record(state: State, { replacesLast = false } = {}) {
    const earlier = states.value.slice(0, position.value + (replacesLast ? 0 : 1));
    states.value = [...earlier, state].slice(-MOST_STEPS);
    position.value = states.value.length - 1;
  }

  return {
    record,
    current: computed<State | undefined>(() => states.value[position.value]),
    hasEarlier: computed(() => position.value > 0),
    hasLater: computed(() => position.value < states.value.length - 1),
    step: (by: -1 | 1): State => states.value[(position.value += by)],
    clear() {
      states.value = [];
      position.value = -1;
    },
  };
}
