import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { FIRST_SETUP } from '#shared/protocol/setup';
import { migration, upToDate } from '#shared/stored/migration';
import { model1 } from '#shared/stored/model-1';
import { project1 } from '#shared/stored/project-1';
import { rowSetOf } from '#shared/table/row-set';
import { readProject } from '#engine/io/stored/project-file';
import { fixture } from '../support';

const ENVELOPE = ['format', 'version', 'checksum'];

const contentOf = (name: string) =>
  JSON.parse(readFileSync(fixture(`stored/${name}`), 'utf8'), (key, value) =>
    ENVELOPE.includes(key) ? undefined : value,
  );

test.each([
  ['version-1.model.json', model1],
  ['version-1.scree', project1],
])('%s passes the schema of its release, whole', (name, schema) => {
  expect(v.parse(schema, contentOf(name))).toEqual(contentOf(name));
});

test('a project of version 1 keeps every choice, and gets the figures that it opened with', async () => {
  const stored = contentOf('version-1.scree');
  const { setup, ...rest } = await readProject(fixture('stored/version-1.scree'));
  expect(rest).toEqual({ source: stored.source, rows: 60 });
  expect(setup).toEqual({
    ...FIRST_SETUP,
    ...stored.setup,
    preparation: { scale: 'pareto', divisor: 'n-1', missing: 'drop', steps: [] },
    roles: new Map([['yield', 'label']]),
    leftOut: rowSetOf([2, 3], 60),
    figures: expect.objectContaining({ axes: { x: 0, y: 1 }, ellipses: false, naming: null }),
  });
});

const migrations = [
  migration(v.strictObject({ cm: v.number() }), ({ cm }) => ({ mm: 10 * cm })),
  migration(v.strictObject({ mm: v.number() }), ({ mm }) => ({ lengths: [mm] })),
];
const newest = v.strictObject({ lengths: v.array(v.pipe(v.number(), v.minValue(0))) });

test.each([
  [1, { cm: 2 }, { content: { lengths: [20] } }],
  [2, { mm: 2 }, { content: { lengths: [2] } }],
  [3, { lengths: [2] }, { content: { lengths: [2] } }],
  [1, { lengths: [2] }, { wrongEntry: 'cm' }],
  [3, { cm: 2 }, { wrongEntry: 'lengths' }],
  [1, { cm: -2 }, { wrongEntry: 'lengths.0' }],
])('version %i with %j gives %j', (version, content, expected) => {
  expect(upToDate(content, migrations.slice(version - 1), newest)).toEqual(expected);
});
