import { scree } from '#renderer/app/bridge';
import { showManual } from '#renderer/app/manual';
import { reportProblem, valueOrReport } from '#renderer/app/notices';
import { csvStyle } from '#renderer/app/preferences';
import { view } from '#renderer/app/view';
import { useMoreActions } from '#renderer/features/export/more-actions';
import { useFitSession, useOpening } from '#renderer/session/use-session';
import { commitTyping } from '#renderer/ui/typing/typing';
import { afterTyping } from './use-typing';
import { useUndo } from './use-undo';

const isIn = <Commands extends object>(commands: Commands, id: PropertyKey): id is keyof Commands =>
  id in commands;

/** Listens to the main process, and then tells it that the window is ready. */
export function useDesktop() {
  const work = useFitSession();
  const { fit, project } = work;
  const { shown, chooseFile, openSource } = useOpening();
  const [steps, more] = [useUndo(), useMoreActions()];

  /** These need no result, so they neither wait for typed text nor mind its being refused. */
  const moves = {
    open: chooseFile,
    showManual: () => showManual(shown() === work ? view.value : 'apply'),
    showData: () => (view.value = 'data'),
    showPrepare: () => (view.value = 'prepare'),
    showReduce: () => (view.value = 'reduce'),
    showCompare: () => (view.value = 'compare'),
    showExplore: () => (view.value = 'explore'),
  };

  const writes = {
    saveProjectAs: () => project.saveProject({ anew: true }),
    exportReduced: () => shown().exporting.exportTable('reduced'),
    exportRebuilt: () => shown().exporting.exportTable('rebuilt'),
  };

  scree.on('command', (id) => {
    if (isIn(steps, id)) steps[id]();
    else if (isIn(moves, id)) {
      commitTyping();
      moves[id]();
    } else void afterTyping(shown(), isIn(writes, id) ? writes[id] : more[id].run);
  });
  scree.on('openSource', openSource);
  scree.on('tableLost', fit.noteTableLost);

  void valueOrReport(scree.start()).then((launch) => {
    if (launch) csvStyle.value = launch.preferences.csvStyle;
    if (launch?.launchSource) openSource(launch.launchSource);
    if (launch?.problem) reportProblem(launch.problem);
  });
}
