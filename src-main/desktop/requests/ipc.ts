import { ipcMain, type IpcMainInvokeEvent } from 'electron';
import * as v from 'valibot';
import { outcomeOf, ProblemError } from '#shared/messages/problem';
import {
  payloadSchemas,
  type Payload,
  type Replies,
  type RequestName,
} from '#shared/protocol/contract';
import { isOwnUrl } from '#main/desktop/platform/page';

export type Handlers = {
  [Name in RequestName]: (payload: Payload<Name>) => Replies[Name] | Promise<Replies[Name]>;
};

/** The only way in from the window: the sender and the payload are checked before any handler. */
export function handleRequests(handlers: Handlers): void {
  for (const name of Object.keys(payloadSchemas) as RequestName[]) handle(name, handlers[name]);
}

function handle<Name extends RequestName>(name: Name, handler: Handlers[Name]): void {
  ipcMain.handle(name, (event, payload: unknown) =>
    outcomeOf(() => {
      if (!isOwnPage(event)) throw new ProblemError('badRequest');
      const parsed = v.safeParse(payloadSchemas[name], payload, { abortEarly: true });
      if (!parsed.success) throw new ProblemError('badRequest');
      return handler(parsed.output);
    }),
  );
}

/** The frame is null once it has navigated or closed, so this must run before any await. */
function isOwnPage({ senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame?.parent === null && isOwnUrl(senderFrame.url);
}
