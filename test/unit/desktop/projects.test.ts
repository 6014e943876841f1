import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FIRST_SETUP } from '#shared/protocol/setup';
import { stampOf } from '#engine/io/stored/fingerprint';
import { inputOf } from '#main/cli/input';
import { KeptWorks, MOST_UNSAVED } from '#main/desktop/library/kept-works';
import { SettingsFile } from '#main/desktop/library/settings';
import { Sources } from '#main/desktop/library/sources';
import { Projects } from '#main/desktop/work/projects';
import { fixture, scratchFolder } from '../../support';

const setup = { ...FIRST_SETUP, keep: { k: 2 } };

/** The main process's side of one run of the app. */
function start(profile = scratchFolder()) {
  const sources = new Sources(new SettingsFile(join(profile, 'settings.json')), []);
  const dialogs = { chooseTarget: vi.fn(), locate: vi.fn() };
  const kept = new KeptWorks(profile, () => {});
  onTestFinished(() => kept.flush());
  const projects = new Projects(sources, dialogs, kept);
  async function read({ id }) {
    const entry = sources.entry(id);
    const stamp = entry.origin.path ? await stampOf(entry.origin.path) : null;
    sources.markOpen({ ...entry, table: { id: 1, rows: 2, columns: [{ name: 'a' }] }, stamp });
  }
  function keep(more = {}) {
    const work = randomUUID();
    projects.keep({ work, table: 1, setup, project: null, hasChanges: true, ...more });
    return work;
  }
  const names = async () => (await kept.list()).map(({ name }) => name);
  return { profile, sources, dialogs, kept, projects, read, keep, names };
}

async function withProject() {
  const [app, folder] = [start(), scratchFolder()];
  const [table, path] = [join(folder, 'table.csv'), join(folder, 'work.scree')];
  fs.writeFileSync(table, 'a,b\n1,2\n3,5\n');
  await app.read(app.sources.addFile(table));
  app.dialogs.chooseTarget.mockResolvedValueOnce(path).mockResolvedValue(null);
  const { id: project } = await app.projects.save({ setup, project: null });
  return { ...app, folder, table, path, project };
}

test('the copy of a project reads the edited copy of its table, in the window and the command', async () => {
  const { folder, projects } = await withProject();
  const copy = scratchFolder();
  fs.cpSync(folder, copy, { recursive: true });
  fs.appendFileSync(join(copy, 'table.csv'), '4,4\n');
  expect(await projects.open(join(copy, 'work.scree'))).toMatchObject({
    source: { detail: copy },
    isChanged: true,
  });
  expect(await inputOf(join(copy, 'work.scree'))).toMatchObject({
    origin: { path: join(copy, 'table.csv') },
    notes: [{ code: 'projectSourceChanged' }],
  });
});

test('a project whose table was located by hand can be run only once it is saved again', async () => {
  const { folder, table, path, project, projects, dialogs, read } = await withProject();
  fs.renameSync(table, join(folder, 'moved.csv'));
  dialogs.locate.mockResolvedValue(join(folder, 'moved.csv'));
  const opened = await projects.open(path);
  expect(opened).toMatchObject({ isChanged: false, isSaved: false });
  await read(opened.source);
  expect(await projects.canBeRun(project)).toBe(false);
  await projects.save({ setup, project });
  expect(await projects.canBeRun(project)).toBe(true);
});

test('restored work is not saved unasked over a project that has changed meanwhile', async () => {
  const { profile, path, project, projects, kept, keep } = await withProject();
  const work = keep({ project });
  await kept.flush();
  await projects.save({ setup: { ...setup, keep: { k: 1 } }, project });

  const again = start(profile);
  await again.kept.list();
  const restored = await again.projects.restore(work);
  expect(restored).toMatchObject({ project: { name: 'work.scree' }, isSaved: false, setup });
  await again.read(restored.source);
  again.dialogs.chooseTarget.mockResolvedValue(null);
  expect(await again.projects.save({ setup, project: restored.project.id })).toBeNull();
  expect(fs.readFileSync(path, 'utf8')).toContain('{"k":1}');
});

test('changes that are not to be saved are not offered again', async () => {
  const { profile, project, projects, keep } = await withProject();
  keep({ project });
  expect(projects.changedProject).toBe('work.scree');
  await projects.discardChanges();
  expect(projects.changedProject).toBeNull();
  expect(await start(profile).names()).toEqual([]);
});

test('only newer unsaved work pushes unsaved work off the list', async () => {
  const { profile, sources, kept, read, keep, names } = start();
  const pasted = Array.from({ length: MOST_UNSAVED + 1 }, (_, at) => `paste ${at}`);
  for (const name of pasted) {
    await read(sources.addText('a,b\n1,2\n3,5\n', name));
    keep({ setup: FIRST_SETUP, hasChanges: false });
  }
  await read(sources.addFile(fixture('tables.csv')));
  for (let looks = 0; looks < 20; looks++) keep({ hasChanges: false });
  await kept.flush();
  const expected = ['tables.csv', 'tables.csv', ...pasted.slice(1).reverse()];
  expect(await names()).toEqual(expected);
  expect((await start(profile).names()).sort()).toEqual(expected.sort());
});

test('work that the disk refuses is held, and written once it can be', async () => {
  const { sources, kept, projects, read, keep } = start();
  await read(sources.addText('a,b\n1,2\n3,5\n', 'cells'));
  const work = randomUUID();
  fs.mkdirSync(kept.pathOf(work));
  keep({ work });
  await kept.flush();
  expect(kept.endangered).toEqual(['cells']);
  expect(await projects.restore(work)).toMatchObject({ setup });
  fs.rmdirSync(kept.pathOf(work));
  await kept.flush();
  expect(kept.endangered).toEqual([]);
  expect(fs.readFileSync(kept.pathOf(work), 'utf8')).toContain('3,5');
});

test('a lone last-work.scree of format 1 is offered and restored', async () => {
  const profile = scratchFolder();
  fs.copyFileSync(fixture('stored/version-1.scree'), join(profile, 'last-work.scree'));
  fs.copyFileSync(fixture('stored/training.csv'), join(profile, 'training.csv'));
  const { kept, projects } = start(profile);
  const [work] = await kept.list();
  expect(work).toMatchObject({ name: 'training.csv', isUnsaved: true });
  expect(await projects.restore(work.id)).toMatchObject({
    project: null,
    isChanged: false,
    setup: { keep: { k: 3 }, preparation: { scale: 'pareto' } },
  });
});
