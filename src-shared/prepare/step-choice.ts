import * as v from 'valibot';
import { quoteCell } from '#shared/table/write/write-csv';
import { STEPS, type StepName } from './steps/registry';
import type { Step, StepOptions } from './steps/step';

export interface StepChoice {
  name: StepName;
  options: StepOptions;
  /** A step that works cell by cell may be kept to these columns. */
  columns?: string[];
  /** It stays in the list, and does nothing. */
  isOff?: true;
  /** Gaps are otherwise filled before the first step. */
  beforeFilling?: true;
}

/** What `--log` stands for. It comes first, so a gap is given the mean of the logarithms. */
export const LOG_FIRST: StepChoice = {
  name: 'log',
  options: { base: 'e', offset: 1 },
  beforeFilling: true,
};

export const stepNames = () => Object.keys(STEPS) as StepName[];

const optionsOf = (name: StepName) => STEPS[name].options as Step['options'];
const isAllowed = ({ name, options, columns }: StepChoice) =>
  ((STEPS[name] as Step).allows?.(options) ?? true) && (!columns || isCellStep(name));
/** Only such a step can be kept to some columns. */
export const isCellStep = (name: StepName): boolean => STEPS[name].mixes === 'nothing';
export const stepsThatAreOn = (steps: readonly StepChoice[]) => steps.filter(({ isOff }) => !isOff);

const isLogFirst = (choice: StepChoice) => stepFlag(choice) === stepFlag(LOG_FIRST);

export const stepsSchema: v.GenericSchema<unknown, StepChoice[]> = v.pipe(
  v.array(
    v.variant(
      'name',
      stepNames().map((name) =>
        v.strictObject({
          name: v.literal(name),
          options: v.strictObject(optionsOf(name)),
          columns: v.optional(v.pipe(v.array(v.string()), v.nonEmpty())),
          isOff: v.optional(v.literal(true)),
          beforeFilling: v.optional(v.literal(true)),
        }),
      ),
    ),
  ),
  v.check((steps) => steps.every(isAllowed)),
  // No flag could say any other step that comes before the filling.
  v.check((steps) =>
    steps.every((step, at) => !step.beforeFilling || (at === 0 && isLogFirst(step))),
  ),
);

/** As `--step` takes it: `log:2,1` or `reverse@Cost,Delay`. */
export function stepFlag({ name, options, columns }: StepChoice): string {
  const values = Object.keys(optionsOf(name))
    .map((option) => options[option])
    .join(',');
  const head = /[^,]/.test(values) ? `${name}:${values}` : name;
  return columns ? `${head}@${columns.map(quoteCell).join(',')}` : head;
}

/** As the help shows it: `log:BASE,OFFSET`. */
export function stepUsage(name: StepName): string {
  const options = Object.keys(optionsOf(name)).map(
    (option) => [option, option.toUpperCase()] as const,
  );
  return stepFlag({ name, options: Object.fromEntries(options) });
}

/** From the arguments of a flag, of which the last may be left out. Null where they do not fit. */
export function stepFrom(name: StepName, typed: string[] = []): StepChoice | null {
  const names = Object.keys(optionsOf(name));
  const values = typed.map((text, at) => {
    const word = text.trim().toLowerCase();
    return [names[at], word === '' ? undefined : Number.isNaN(Number(word)) ? word : Number(word)];
  });
  const parsed = v.safeParse(v.strictObject(optionsOf(name)), Object.fromEntries(values));
  if (!parsed.success || typed.length > names.length) return null;
  const given = Object.entries(parsed.output).filter(([, value]) => value !== undefined);
  const choice = { name, options: Object.fromEntries(given) };
  return isAllowed(choice) ? choice : null;
}

/** The values of each option that has a list of them. Any other option is a number. */
export function stepFields(name: StepName) {
  return Object.entries(optionsOf(name)).map(([option, schema]) => {
    const inner = 'wrapped' in schema ? (schema.wrapped as object) : schema;
    return { option, values: 'options' in inner ? (inner.options as (string | number)[]) : null };
  });
}
