import { clipboard } from 'electron';
import { ProblemError } from '#shared/messages/problem';
import { say } from '#shared/messages/say';
import type { Payload, Replies } from '#shared/protocol/contract';
import { commandByFlags, commandByProject, reducedTarget, SHELL } from '#engine/export/reproduce';
import { isUnchanged } from '#engine/io/stored/fingerprint';
import { userPath } from '#main/desktop/library/sources';
import type { Services } from './services';

type Request = Payload<'copyCommand'>;

const targetOf = ({ sources }: Services, { k, style }: Request) =>
  reducedTarget(sources.requireOpen().source.name, k, style);

/** The window cannot know that a project or its table has since been moved, renamed or replaced. */
export async function checkedOnDisk<Asked extends Request>({ projects }: Services, request: Asked) {
  const { project, isSaved } = request;
  return { ...request, isSaved: isSaved && project !== null && (await projects.canBeRun(project)) };
}

/** The line for what is on screen. Null where it needs a project that is not saved yet. */
export function commandFor(services: Services, request: Request): string | null {
  const open = services.sources.requireOpen();
  const { project, isSaved } = request;
  const reading = services.sources.withPaths(request.setup.reading);
  const setup = { ...request.setup, reading, namings: request.placed };
  const target = targetOf(services, request);
  return (
    commandByFlags(userPath(open), setup, open.table.columns, target) ??
    (isSaved && project !== null
      ? commandByProject(services.projects.pathOf(project), target)
      : null)
  );
}

export async function copyCommand(
  services: Services,
  request: Request,
): Promise<Replies['copyCommand']> {
  const { dialogs, projects } = services;
  const open = services.sources.requireOpen();
  for (const [path, stamp] of [
    [userPath(open), open.stamp],
    [open.origin.joined, open.joinedStamp],
  ] as const)
    if (path && stamp && !(await isUnchanged(path, stamp)))
      throw new ProblemError('changedSinceRead', { path });
  let command = commandFor(services, await checkedOnDisk(services, request));
  let saved = null;
  if (command === null) {
    const wantsTo = await dialogs.confirm(
      say('command.needsProject'),
      say(request.project === null ? 'command.needsProjectDetail' : 'command.projectOutdated'),
      say('project.save'),
    );
    saved = wantsTo ? await projects.save({ ...request, project: null }) : null;
    if (!saved) return null;
    command = commandByProject(projects.pathOf(saved.id), targetOf(services, request));
  }
  await clipboard.writeText(command);
  return { command, shell: SHELL, saved };
}
