import { onScopeDispose } from 'vue';
import type { MenuCommand } from '../src-shared/contract';
import { scree } from './bridge';
import { csvStyle, exportTable } from './stores/exporting';
import { valueOrReport } from './stores/notices';
import { chooseFile, openSource } from './stores/opening';
import { saveProject } from './stores/project';
import { view } from './stores/view';
import { recordProgress } from './stores/work';
import { useUndo } from './use-undo';

const useCommands = (): Record<MenuCommand, () => unknown> => ({
  ...useUndo(),
  open: chooseFile,
  saveProject: () => saveProject(),
  saveProjectAs: () => saveProject({ anew: true }),
  exportReduced: () => exportTable('reduced'),
  exportRebuilt: () => exportTable('rebuilt'),
  showData: () => (view.value = 'data'),
  showReduce: () => (view.value = 'reduce'),
  showCompare: () => (view.value = 'compare'),
  showExplore: () => (view.value = 'explore'),
});

/** Listens to the main process, and then tells it that the window is ready. */
export function useDesktop() {
  const commands = useCommands();
  onScopeDispose(scree.on('command', (command) => commands[command]()));
  onScopeDispose(scree.on('openSource', openSource));
  onScopeDispose(scree.on('progress', recordProgress));

  void valueOrReport(scree.start()).then((launch) => {
    if (launch) csvStyle.value = launch.preferences.csvStyle;
    if (launch?.launchSource) openSource(launch.launchSource);
  });
}
