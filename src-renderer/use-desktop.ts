import { onScopeDispose } from 'vue';
import type { MenuCommand } from '../src-shared/contract';
import { scree } from './bridge';
import { MORE_ACTIONS, type MoreAction } from './more-actions';
import { noteTableLost } from './stores/analysis';
import { model } from './stores/apply';
import { exportApplied } from './stores/apply-result';
import { csvStyle, exportTable } from './stores/exporting';
import { reportProblem, valueOrReport } from './stores/notices';
import { chooseFile, openSource } from './stores/opening';
import { saveProject } from './stores/project';
import { isGuideOpen, view } from './stores/view';
import { recordProgress } from './stores/work';
import { useUndo } from './use-undo';

const useCommands = (): Record<Exclude<MenuCommand, MoreAction>, () => unknown> => ({
  ...useUndo(),
  open: chooseFile,
  saveProjectAs: () => saveProject({ anew: true }),
  exportReduced: () => exportTable('reduced'),
  showGuide: () => (isGuideOpen.value = true),
  showData: () => (view.value = 'data'),
  showReduce: () => (view.value = 'reduce'),
  showCompare: () => (view.value = 'compare'),
  showExplore: () => (view.value = 'explore'),
});

const WHILE_APPLYING: Partial<Record<MenuCommand, () => unknown>> = {
  exportReduced: () => exportApplied('reduced'),
  exportRebuilt: () => exportApplied('rebuilt'),
};

const isMoreAction = (id: MenuCommand): id is MoreAction => id in MORE_ACTIONS;

/** Listens to the main process, and then tells it that the window is ready. */
export function useDesktop() {
  const commands = useCommands();
  onScopeDispose(
    scree.on('command', (id) => {
      if (model.value && WHILE_APPLYING[id]) return WHILE_APPLYING[id]();
      return isMoreAction(id) ? MORE_ACTIONS[id].run() : commands[id]();
    }),
  );
  onScopeDispose(scree.on('openSource', openSource));
  onScopeDispose(scree.on('progress', recordProgress));
  onScopeDispose(scree.on('tableLost', noteTableLost));

  void valueOrReport(scree.start()).then((launch) => {
    if (launch) csvStyle.value = launch.preferences.csvStyle;
    if (launch?.launchSource) openSource(launch.launchSource);
    if (launch?.problem) reportProblem(launch.problem);
  });
}
