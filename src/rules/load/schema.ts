// The format of pack.yaml. The descriptions are what the editor shows while a pack is written.
import { z } from 'zod';
import { BASES, CERTAINTIES } from '../fault';
import { values, type Trust } from './values';

export const API_VERSION = 'refloat/v1';

// oxlint-disable-next-line typescript/explicit-module-boundary-types -- the type is the schema
export function packSchema(trust: Trust) {
  const { pattern, duration, ownExpression, expression, template } = values(trust);
  const text = z.string().min(1);
  const flag = (meaning: string) => z.boolean().optional().describe(meaning);
  const oneOrMore = <Item extends z.ZodType>(item: Item) =>
    z.union([z.array(item), item]).transform((value) => (Array.isArray(value) ? value : [value]) as z.output<Item>[]);
  /** What could write, or let a field out of Refloat, is not for a user's pack. */
  const builtIn = <Value extends z.ZodType>(value: Value) =>
    (trust === 'built-in' ? value : value.refine(() => false, "Only Refloat's own packs may use this field."))
      .optional()
      .meta({ builtInOnly: true });
  const code = z.string().regex(/^[a-z]+(?:-[a-z]+)*$/, 'A code is lower-case words with dashes.');
  // Each `*` multiplies the time that a name takes to match.
  const glob = z.string().refine((name) => name.split('*').length <= 3, 'Use `*` at most twice.');
  const url = z.url({ protocol: /^https?$/ });
  const group = glob.describe("The API group. The core group is ''.");

  const condition = {
    healthy: z
      .union([
        z.enum(['True', 'False', 'any']),
        z.boolean().transform((value) => (value ? 'True' : 'False') as 'True' | 'False'),
      ])
      .describe('The value that means that all is well.'),
    meaning: text.optional().describe('Shown in hovers.'),
    busyFor: duration.optional().describe('The other value is work under way, and may last this long.'),
    harmless: z.array(text).optional().describe('Reasons that make the other value harmless.'),
    harmful: z.array(text).optional().describe('Reasons that are trouble whatever the value.'),
    strict: flag('Unknown is trouble too, as it always is for Ready and Available.'),
    failure: flag("The other value is its controller's word for a failure."),
    relayed: flag('It repeats what another object says, so the cause is looked for there.'),
    decisive: flag('Nothing goes on until it is mended, so it outranks the errors that follow from it.'),
    code: code.optional().describe('The finding code, where its message has no class of its own.'),
    subject: text.optional().describe('What its message is about, where only the type says so.'),
  };

  const link = z
    .strictObject({
      group: group.optional(),
      kind: text.optional(),
      namespace: expression
        .optional()
        .describe("Where to look. The default is the object's own namespace; '*' is all."),
      name: expression.optional().describe('A name, or a list of names.'),
      ref: expression.optional().describe('An object reference with kind and name, or a list of them.'),
      owned: flag('The objects of that kind that this one owns.'),
      whose: ownExpression
        .optional()
        .describe('Objects for which this, with `item` as the object, is the value of `equals`.'),
      equals: expression.optional().describe("The default is this object's name."),
      where: expression.optional().describe('Keeps the objects for which this is true of `item`.'),
      workloadsIn: expression.optional().describe('A namespace: its workloads, and the Pods that have none.'),
      when: expression.optional().describe('The link holds only while this is true.'),
      certainty: z.enum(CERTAINTIES).optional().describe('How sure the wait is. The default is certain.'),
      awaited: flag('Follow it even if it looks healthy: it owes something.'),
      missing: z
        .enum(['cause', 'hint', 'ignore'])
        .optional()
        .describe('What it means if the named object is proven absent. The default is hint.'),
    })
    .refine(
      ({ kind, group: named, ref, workloadsIn }) => (kind !== undefined && named !== undefined) || ref || workloadsIn,
      'Give group and kind, or ref, or workloadsIn.',
    );

  const state = z.strictObject({
    when: ownExpression.optional(),
    phase: text.describe('One word, shown in the tree.'),
    symptom: text.optional().describe('Follows its name, and is followed by an age: "has been installing".'),
    since: ownExpression.optional().describe('When the phase began.'),
    limit: text.optional().describe('The name of the time limit after which it is overdue. Without one it never is.'),
    busy: flag('It is work under way. Bad conditions then get the same time.'),
    failure: flag('Its controller calls it a failure.'),
    final: flag('It will not be tried again.'),
    settled: flag('Nothing is wrong in this phase, whatever its conditions say.'),
  });

  const fault = z.strictObject({
    each: expression.optional().describe('A list. The fault is tried for each `item`.'),
    when: expression.optional(),
    code,
    basis: z.enum(BASES).describe('What the fault rests on, which ranks it.'),
    text: template.describe('Follows the name of the object. `${...}` holds CEL.'),
    quote: expression.optional().describe("The controller's own words."),
    field: z.array(text).optional().describe('The key that shows it.'),
    since: expression.optional(),
    settlesIn: duration.optional().describe('It often clears by itself within this time.'),
    unlessWaiting: flag('It holds only if the object waits on nothing that is in trouble.'),
    holds: z
      .enum(['delete', 'upgrade'])
      .optional()
      .describe('It is in the way of this operation alone. Preflight finds it; a diagnosis only during a deletion.'),
    evenIfHealthy: flag('Look for it on objects with no symptom too.'),
    severity: z.enum(['error', 'warning', 'info']).optional(),
    advice: template.optional(),
    url: url.optional(),
  });

  const errorSource = z.strictObject({
    text: ownExpression.describe('A message, or a list of them.'),
    when: ownExpression.optional(),
    since: ownExpression.optional(),
    terminal: flag('Its controller has given up because of it.'),
    maybe: flag('It may also be no error, so its words decide.'),
    relayed: condition.relayed,
    code: condition.code,
  });

  const pause = z.strictObject({
    when: ownExpression,
    setting: text.describe('As a user would write it.'),
    field: z.array(text),
    code: z.enum(['paused', 'unmanaged']).optional(),
    reachesMembers: flag('It stops the objects under this one too.'),
    lift: builtIn(z.record(z.string(), z.unknown())),
  });

  const controller = z.strictObject({
    namespace: text.optional().describe("The default is any; `self` is the object's own."),
    deployment: oneOrMore(text).describe('Its name, or the names that it has had.'),
    finalizers: pattern
      .optional()
      .describe('The finalizers that it releases. The default is those of its pack and its API group.'),
    when: ownExpression.optional(),
  });

  const kind = z.strictObject({
    group: oneOrMore(group).describe("The API group; '' is the core group. `*` stands for any text."),
    kind: oneOrMore(glob.min(1)).describe('`*` stands for any text. A pattern adds rules, and declares no kind.'),
    plural: text.optional(),
    shortNames: z.array(text).optional(),
    scope: z.enum(['Namespaced', 'Cluster']).optional(),
    constant: builtIn(text),
    cluster: flag('A row in the tree.'),
    read: z
      .enum(['always', 'whenLed', 'withoutClusters'])
      .optional()
      .describe('When a server is asked for it. The default is always: it is watched.'),
    role: z
      .enum(['lifecycle', 'supporting', 'workload', 'part', 'data'])
      .optional()
      .describe(
        'Whether a search starts from it. The default is lifecycle if it is watched, or else supporting. A rule on ConfigMaps needs lifecycle, and read: always.',
      ),
    aggregates: flag("Its members fail apart, so one's cause does not explain another's."),
    onlyHolds: flag('It only holds other objects, so its being well says nothing of them.'),
    renewsDates: flag('Each try renews the dates in its status, so an error is as old as the Events that repeat it.'),
    writesNoConditions: flag('A cluster with no conditions is of unknown health, unless it has this.'),
    limits: z.record(text, duration).optional().describe('Time limits by name, such as deleting and condition.'),
    conditions: z.record(text, z.strictObject(condition)).optional(),
    otherConditions: z
      .array(z.strictObject({ match: pattern, ...condition }))
      .optional()
      .describe('How to read the types that are not listed. With [] they mean nothing.'),
    conditionsAlsoAt: z
      .array(z.strictObject({ path: z.array(text), relayed: condition.relayed }))
      .optional()
      .describe('Other lists of conditions, read for their messages.'),
    failed: ownExpression.optional().describe('True once it has failed for good.'),
    states: z.array(state).optional().describe('The first whose `when` is true gives its phase.'),
    excused: expression.optional().describe("True while its trouble, and its members', is as intended."),
    errors: z
      .union([
        ownExpression.transform((source): z.output<typeof errorSource>[] => [{ text: source }]),
        z.array(errorSource),
      ])
      .optional()
      .describe('Errors that it keeps outside its conditions.'),
    pause: oneOrMore(pause).optional(),
    controller: oneOrMore(controller).optional(),
    parent: oneOrMore(link).optional().describe('Its place in the tree. The default is its owner.'),
    members: z.array(link).optional().describe('What stands under it in the tree. It waits on these too.'),
    waitsOn: z.array(link).optional(),
    waitsInGuest: z
      .array(link)
      .optional()
      .describe('As waitsOn, inside the cluster that it belongs to. Each `when` says whether the trail leads there.'),
    guest: builtIn(
      z.strictObject({
        secret: ownExpression.describe("The Secret with the guest's kubeconfig, in the object's namespace."),
        key: text,
        server: ownExpression.optional(),
      }),
    ),
    deletion: z
      .array(z.strictObject({ title: text, waitsOn: oneOrMore(link) }))
      .optional()
      .describe('The steps of its deletion. Each is done once its objects are gone.'),
    needsKinds: z
      .array(z.strictObject({ group, kind: text, namespace: text.optional() }))
      .optional()
      .describe("Kinds without which its health is unknown. The namespace `self` is the object's own."),
    faults: z.array(fault).optional(),
    fields: z
      .record(text, text)
      .optional()
      .describe(
        'Hover texts, by the path of the field, such as spec.berths.*.size or metadata.annotations.example.com/hold.',
      ),
  });

  const groupKind = z.strictObject({ group, kind: text });
  const paths = z.array(text).optional();

  return z.strictObject({
    apiVersion: z.literal(API_VERSION),
    kind: z.literal('Pack'),
    name: z.string().regex(/^[a-z\d]+(?:-[a-z\d]+)*$/, 'A name is lower-case words with dashes.'),
    summary: text.optional().describe('What it knows, in one line.'),
    needs: z.array(text).default([]).describe('The packs that it builds on. Where they differ, this one wins.'),
    runsIn: z
      .array(text)
      .default([])
      .describe(
        "Its controllers' namespaces. A workload there that is clearly broken counts before anything waits on it.",
      ),
    alsoReads: builtIn(z.array(text).describe("API groups that references lead to, for the reader's role.")),
    kinds: z.array(kind).default([]),
    finalizers: z
      .array(
        z.strictObject({
          name: glob.min(1).describe('A trailing `*` stands for any ending.'),
          kind: groupKind.optional().describe('Where it means this on one kind only.'),
          duty: text.describe('Follows "whose duty is to".'),
          leaks: text.describe('Follows "It leaks".'),
          leavesNothing: builtIn(z.boolean()),
          releasedBy: text.optional().describe('Who releases it, where that is no workload.'),
          hasNoController: builtIn(z.boolean()),
        }),
      )
      .default([]),
    codes: z
      .record(
        code,
        z.strictObject({
          title: text.max(28).describe('Two or three words, for a narrow side bar.'),
          meaning: text,
          cause: text.optional().describe('Which object the finding blames.'),
          noun: text.optional().describe('Completes "is held up by", for an error of this class.'),
          advice: text.optional().describe('What to do, where nothing more specific is known.'),
          url: url.optional().describe('The page that goes with that advice.'),
          settlesIn: duration.optional().describe('It is reported once it has lasted this long.'),
        }),
      )
      .default({}),
    errorClasses: z
      .array(
        z.strictObject({
          code,
          basis: z
            .enum([...BASES, 'unchanged'])
            .default('specific')
            .describe('With `unchanged` it only gives the error its code.'),
          match: oneOrMore(pattern).describe('Tried after names, ARNs and URLs have been masked.'),
          settlesIn: duration.optional(),
          shared: flag('One such error usually hits every cluster that its controller serves.'),
          vague: flag('A controller that only polls may say the same.'),
          examples: z.array(text).min(1).describe('Errors that must get this class.'),
          nearMisses: z.array(text).min(1).describe('Errors that must not.'),
        }),
      )
      .default([]),
    phrases: z
      .partialRecord(
        z.enum([
          'noise',
          'polling',
          'failure',
          'waiting',
          'routine',
          'reconciled',
          'decision',
          'expectedWhileDeleting',
        ]),
        oneOrMore(pattern),
      )
      .default({}),
    advice: z
      .array(
        z
          .strictObject({
            match: pattern
              .optional()
              .describe("A regular expression, on the cause's error. `$1` in the text is its first group."),
            code: oneOrMore(code).optional(),
            kind: oneOrMore(glob.min(1)).optional().describe("The cause's kind. `*` stands for any text."),
            when: expression.optional().describe('`self` is the cause.'),
            instead: flag('The usual advice is wrong here, and is left out. Asides stay.'),
            text: template,
            aside: flag('It comes after the other advice, and takes the place of none.'),
            url: url.optional(),
            command: builtIn(z.array(text).describe("kubectl's verb, then what follows the cause's name.")),
          })
          .refine((advice) => advice.match ?? advice.code ?? advice.kind, 'Give match, code or kind.'),
      )
      .default([]),
    keeps: builtIn(
      z.array(
        z.strictObject({
          kinds: z.array(groupKind).optional(),
          paths,
          objectNames: paths,
          words: paths,
          annotations: paths,
          variables: paths,
          flags: paths,
        }),
      ),
    ),
  });
}

/** A pack's data once it is checked: durations are numbers, and expressions are ready to run. It is plain JSON. */
export type PackData = z.output<ReturnType<typeof packSchema>>;
export type KindData = PackData['kinds'][number];
export type LinkData = NonNullable<KindData['waitsOn']>[number];
