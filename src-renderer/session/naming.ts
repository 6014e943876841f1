import { computed, type Ref } from 'vue';
import { nameIn } from '#shared/decompose/component-name';
import {
  isNaming,
  lostNamingNotes,
  namingsOf,
  type Naming,
  type Placed,
} from '#shared/decompose/naming';
import type { Payload } from '#shared/protocol/contract';
import { scree } from '#renderer/app/bridge';
import { valueOrReport } from '#renderer/app/notices';
import { createAnswer } from './answer';
import type { Shown } from './result';

type Scoring = Omit<Payload<'placement'>, 'analysis'>;
type Change = Partial<Pick<Naming, 'name' | 'isFlipped'>>;

/** The user's names and directions for components. The engine says where they stand in each fit. */
export function createNaming(
  result: Shown['result'],
  namings: Ref<readonly Naming[]>,
  scoring: Ref<Scoring>,
  hasSavedNames: boolean,
) {
  const isAsked = computed(() => hasSavedNames || namings.value.length > 0);
  const { answered } = createAnswer(result, 'placement', () =>
    isAsked.value ? scoring.value : null,
  );
  const known = computed(() => (isAsked.value ? answered.value : null));
  const titles = computed<Placed>(() => known.value?.value ?? { flips: [], componentNames: [] });

  const ask = async (described: number[] = []) =>
    result.value &&
    valueOrReport(
      scree.placement({ analysis: result.value.analysis.id, ...scoring.value, described }),
    );

  /** Each change starts from where the last one left the namings. */
  let changing: Promise<unknown> = Promise.resolve();

  async function change(component: number, wanted: Change, replaced?: Naming) {
    const [before, shown] = [namings.value, result.value];
    const placed = await ask([component]);
    if (!placed || before !== namings.value || shown !== result.value) return;
    const now = namingsOf(placed).find((each) => each.component === component);
    const naming = {
      ...{ component, name: now?.name ?? '', isFlipped: now?.isFlipped ?? false, ...wanted },
      likeness: placed.likenesses[0],
    };
    // A name that is given again is taken from a naming that had lost its component.
    const others = before.filter(
      (each, at) =>
        placed.places[at] !== component &&
        each !== replaced &&
        !(each.name && each.name === naming.name),
    );
    namings.value = [...others, naming].filter(isNaming);
  }

  return {
    /** What the components are called, and which are flipped. */
    titles,
    nameOf: (component: number) => nameIn(titles.value, component),
    changeNaming: (...given: Parameters<typeof change>) =>
      (changing = changing.then(() => change(...given))),
    forgetNaming: (lost: Naming) =>
      void (namings.value = namings.value.filter((each) => each !== lost)),
    lostNamings: computed(() =>
      known.value?.question.namings === namings.value
        ? lostNamingNotes(namings.value, known.value.value.places)
        : [],
    ),
    /** By place and within k, as flags say them. */
    async placedNamings(k: number): Promise<Naming[]> {
      await changing;
      const placed = namings.value.length > 0 && (await ask());
      return placed ? namingsOf(placed).filter(({ component }) => component < k) : [];
    },
  };
}
