import { computed, type Component } from 'vue';
import { useSession } from '#renderer/session/use-session';
import { provideFigureHost } from '#renderer/ui/figure/figure-host';
import FigureDialog from './FigureDialog.vue';

/** Gives every chart the dialog that saves it, and the colours that were chosen there. */
export function hostFigures(): void {
  provideFigureHost({
    dialog: FigureDialog as Component,
    useColours() {
      const { styles } = useSession().choices.figures;
      return computed(() => styles.value.colours);
    },
  });
}
