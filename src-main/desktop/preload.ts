import { contextBridge, ipcRenderer, webUtils, type IpcRendererEvent } from 'electron';
import { payloadSchemas, type Bridge, type Events, type Requests } from '#shared/protocol/contract';

const EVENTS: Record<keyof Events, true> = {
  progress: true,
  command: true,
  language: true,
  openSource: true,
  tableLost: true,
  keptWorks: true,
};

const requests = Object.fromEntries(
  Object.keys(payloadSchemas).map((name) => [
    name,
    (payload?: unknown) => ipcRenderer.invoke(name, payload),
  ]),
) as Requests;

/** Empty unless the user handed over a file on disk: the page cannot forge a File with a path. */
function pathOf(file: unknown): string {
  if (!(file instanceof File)) return '';
  // Electron has `webUtils` from 29, and had `File.path` until 31.
  return webUtils ? webUtils.getPathForFile(file) : (file as File & { path: string }).path;
}

const bridge: Bridge<File> = {
  ...requests,
  adoptDroppedFile(file) {
    const path = pathOf(file);
    return path
      ? requests.adoptDroppedFile({ path })
      : Promise.resolve({ ok: false, problem: { code: 'dropNotAFile', params: {} } });
  },
  on(event, listener) {
    if (!Object.hasOwn(EVENTS, event)) throw new Error(`There is no event "${event}"`);
    // Electron's own event would hand the page the whole of `ipcRenderer`.
    const forward = (_event: IpcRendererEvent, value: Events[typeof event]) => listener(value);
    ipcRenderer.on(event, forward);
    return () => void ipcRenderer.removeListener(event, forward);
  },
};

contextBridge.exposeInMainWorld('scree', bridge);
