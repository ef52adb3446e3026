// What one file of objects holds, and whether it is all there.
import { keyOf, type KubeObject } from '../model/object';
import type { Place } from './formats/place';
import { changeOf, isAnother } from './likeness';
import type { Limits } from './limits';
import { readOutputs, type Output } from './objects';
import { joinPages, Pager, type Page, type ReadPage } from './pages';
import { cutShort, type Problem } from './problem';

export interface Contents {
  outputs: Output[];
  /** Why the file ends early. */
  cut?: Problem;
}

/** `failure` is what stopped the reading of its bytes. */
export function contentsOf(
  outputs: Output[],
  { text, linesBefore }: Omit<Page, 'continuesList'>,
  place: Place,
  failure?: Problem,
): Contents {
  const last = outputs.at(-1);
  // `oc adm inspect` begins each file with `---` and an object, and ends it with a line break.
  const isUnfinished = (): boolean =>
    (text.startsWith('---\n') && !text.endsWith('\n')) ||
    (outputs.every(({ objects }) => objects.length === 0) && /^[-\s]*(?:$|apiVersion:)/.test(text));
  const cut = failure ?? (place.shelf && !last?.isWholeList && isUnfinished() ? cutShort() : undefined);
  if (!cut) return { outputs };
  const isLastCut = last?.problems.every(({ reason }) => reason === 'perhaps-cut') && !last.isWholeList;
  return {
    outputs: isLastCut ? outputs.slice(0, -1) : outputs,
    cut: { ...cut, line: linesBefore + text.trimEnd().split('\n').length },
  };
}

/** On this thread, and at once. */
export function readContents(chunks: Iterable<Buffer>, place: Place, limits: Limits): Contents {
  const pager = new Pager();
  const pages: ReadPage[] = [];
  const read = ({ text, ...page }: Page): number =>
    pages.push({ ...page, outputs: readOutputs(text, limits, place.repair) });
  for (const chunk of chunks) {
    const page = pager.add(chunk);
    if (page) read(page);
  }
  const last = pager.lastPage();
  read(last);
  return contentsOf(joinPages(pages), last, place);
}

/** One file may hold the answers of several clusters, or of one at several times. Each begins by contradicting the last. */
export function runsOf(outputs: readonly Output[]): Output[][] {
  const runs: Output[][] = [[]];
  const seen = new Map<string, KubeObject>();
  for (const output of outputs) {
    const contradicts = output.objects.some(({ object }) => {
      const copy = seen.get(keyOf(object));
      return copy && (isAnother(copy, object) || (output.isWholeList && changeOf(copy, object) !== 0));
    });
    if (contradicts) {
      runs.push([]);
      seen.clear();
    }
    for (const { object } of output.objects) seen.set(keyOf(object), object);
    runs.at(-1)?.push(output);
  }
  return runs;
}
