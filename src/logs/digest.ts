import type { LogRecord } from '../model/log';
import { remembering } from '../model/remember';
import { redactText } from '../redaction/redact';
import type { WrittenEntry } from './entries';
import { panicFrame } from './formats';
import { mainSubject, subjectsOf, text } from './subjects';

interface Fold {
  entry: WrittenEntry;
  count: number;
  firstTime: number | undefined;
}

/** What was said of one object, each distinct thing once. */
interface Story {
  troubles: Map<string, Fold>;
  remarks: Map<string, Fold>;
  lastLine: number;
}

const KEPT = { ofObject: { troubles: 8, remarks: 5 }, ofNoObject: { troubles: 200, remarks: 100 } };
/** Characters of log held at one time. */
const BUDGET = 12_000_000;
const MAX_TEXT_LENGTH = 8000;
/** Some programs report what stops them at level info or debug. */
const TROUBLE = /fail|error|denied|unable|cannot|forbidden|unauthori|exceeded|violation|refused|timed? ?out/i;
/** What differs between two tries of the same thing: request ids, times, durations, source ports. */
const VOLATILE =
  /[\da-f]{8}-[\da-f-]{27}|\b[\da-f]{16,}\b|\d{4}-\d\d-\d\d[T ][\d:.]+|\b\d[\d.hm]{0,30}[mµn]?s\b|:\d{5}\b/gi;

const NORMAL_EVENT = /^(?:\S+ )?Event\((?:v1\.)?ObjectReference\{.*\): type: 'Normal'/;

/** Recorders echo each event. A Normal one often quotes an error, to say that it has ended. */
function isNormalEvent({ level, message, fields }: WrittenEntry): boolean {
  if (level !== 'info') return false;
  const isNormal = fields.type === 'Normal' || fields.eventType === 'Normal' || fields.msg === 'Normal';
  return isNormal ? fields.reason !== undefined : NORMAL_EVENT.test(message);
}

function shown(written: string): string {
  const hidden = redactText(written.slice(0, 2 * MAX_TEXT_LENGTH));
  return hidden.length > MAX_TEXT_LENGTH ? `${hidden.slice(0, MAX_TEXT_LENGTH)}…` : hidden;
}

/** The names and messages of a fleet's log repeat, and its whole lines never do. */
const shownOften = remembering(shown);

function toRecord({ entry, count, firstTime }: Fold): LogRecord {
  const { line, time, level, message, error, fields, raw } = entry;
  const panicked = /\bpanic\b|^fatal error: /.test(`${message} ${error}`);
  const stack = text(fields.stacktrace) ?? raw.replace(/^\d{4}-\S+ (?:std(?:out|err) [FP] )?/gm, '');
  const panicAt = panicked ? panicFrame(stack) : undefined;
  const controller = text(fields.controller);
  return {
    line,
    time,
    level,
    message: shownOften(message),
    error: error && shownOften(error),
    panicAt: panicAt && shown(panicAt),
    controller: controller && shownOften(controller),
    subjects: subjectsOf(fields, message).map((subject) => ({ ...subject, name: shownOften(subject.name) })),
    count,
    firstTime,
    raw: shown(raw.trimEnd()),
  };
}

function foldsOf(story: Story): Fold[] {
  return [...story.troubles.values(), ...story.remarks.values()];
}

/** Keeps, in bounded memory, the latest errors and the latest other words on each object, and the log's end. */
export class Digest {
  private readonly stories = new Map<string, Story>();
  private held = 0;

  add(entry: WrittenEntry): void {
    if (isNormalEvent(entry)) return;
    const subject = mainSubject(entry.fields, entry.message);
    const story = this.story(subject ? `${subject.kind}/${subject.namespace}/${subject.name}` : '');
    const shelf = entry.level !== 'info' || entry.error || TROUBLE.test(entry.message) ? 'troubles' : 'remarks';
    const folds = story[shelf];
    const said = entry.error ? `${entry.level} ${entry.message} ${entry.error}` : entry.message;
    const key = /\d/.test(said) ? said.replace(VOLATILE, '') : said;
    const earlier = folds.get(key);
    story.lastLine = entry.line;
    this.held += entry.raw.length - (earlier?.entry.raw.length ?? 0);
    if (earlier) {
      earlier.entry = entry;
      earlier.count += 1;
    } else {
      folds.set(key, { entry, count: 1, firstTime: entry.time });
      if (folds.size > KEPT[subject ? 'ofObject' : 'ofNoObject'][shelf]) this.dropLeast(folds);
    }
    if (this.held > BUDGET) this.shrink();
  }

  records(): LogRecord[] {
    return [...this.stories.values()]
      .flatMap(foldsOf)
      .map(toRecord)
      .toSorted((a, b) => a.line - b.line);
  }

  private story(key: string): Story {
    let story = this.stories.get(key);
    if (!story) this.stories.set(key, (story = { troubles: new Map(), remarks: new Map(), lastLine: 0 }));
    return story;
  }

  /** The oldest goes, but a crash outlasts the errors after it, and an error outlasts the warnings. */
  private dropLeast(folds: Map<string, Fold>): void {
    const headStart = { info: 0, warning: 0, error: 10_000, fatal: 1_000_000 };
    let least: [string, Fold] | undefined;
    let leastWorth = Infinity;
    for (const pair of folds) {
      const worth = pair[1].entry.line + headStart[pair[1].entry.level];
      if (worth < leastWorth) [least, leastWorth] = [pair, worth];
    }
    if (!least) return;
    folds.delete(least[0]);
    this.held -= least[1].entry.raw.length;
  }

  /** Forgets whole objects, so that no error is left without the word that cleared it. Untroubled ones go first. */
  private shrink(): void {
    const troubled = (story: Story): number => Math.sign(story.troubles.size);
    const ranked = [...this.stories].toSorted(([, a], [, b]) => troubled(a) - troubled(b) || a.lastLine - b.lastLine);
    for (const [key, story] of ranked) {
      if (this.held <= BUDGET * 0.75) return;
      this.stories.delete(key);
      for (const { entry } of foldsOf(story)) this.held -= entry.raw.length;
    }
  }
}
