import { computed } from 'vue';
import type { OutcomeChoice } from '#shared/diagnose/outcome/outcome-curve';
import { useFitSession } from '#renderer/session/use-session';

/** A longer menu would be slow to build, and of no use to read. */
const MOST_OFFERED = 500;

/** The label to predict, and the columns on offer for it. */
export function useOutcomeLabel() {
  const { roles, setRole } = useFitSession().fit;
  const { table } = useFitSession().reading;
  const { outcome: label } = useFitSession().choices;

  /** The labels, then the features, which become labels when they are chosen. */
  const offered = computed(() =>
    (['label', 'feature'] as const).flatMap((role) =>
      (table.value?.columns ?? [])
        .filter((_, at) => roles.value[at] === role)
        .slice(0, MOST_OFFERED)
        .map(({ name }) => name),
    ),
  );

  function change(part: Partial<OutcomeChoice> & Pick<OutcomeChoice, 'column'>) {
    const named = [part.column, part.foldBy];
    const others = table.value?.columns.filter(
      ({ name }, at) => named.includes(name) && roles.value[at] !== 'label',
    );
    if (others?.length) setRole(others, 'label');
    label.value = { kind: null, foldBy: null, ...label.value, ...part };
  }

  function chooseColumn(column: string | null) {
    if (column === null) label.value = null;
    else change({ column, kind: null });
  }

  const optionsWith = (name: string | null = null) => [...new Set([null, ...offered.value, name])];
  return { label, optionsWith, change, chooseColumn };
}
