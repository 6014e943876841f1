import {
  computed,
  inject,
  provide,
  type Component,
  type ComputedRef,
  type InjectionKey,
} from 'vue';
import type { Figure } from '#shared/charts/figure';
import { paletteFor } from '#shared/charts/styled/group-colours';
import type { GroupColours } from '#shared/protocol/figure-styles';
import { themePalette } from './theme';

/** What a chart needs of the work that it stands in, of which it knows nothing itself. */
interface FigureHost {
  /** Sets up and saves its `figure`, and emits `close`. */
  dialog: Component;
  /** Called where a chart stands, so that it answers for the session there. */
  useColours: () => ComputedRef<GroupColours>;
}

const HOST: InjectionKey<FigureHost> = Symbol('figure host');

export const provideFigureHost = (host: FigureHost) => provide(HOST, host);
export const useFigureDialog = () => inject(HOST)?.dialog;

/** The theme's colours, with those that the user gave to this figure's groups. */
export function useFigurePalette(figure: () => Figure) {
  const colours = inject(HOST)?.useColours();
  return computed(() => paletteFor(figure(), themePalette.value, colours?.value ?? []));
}
