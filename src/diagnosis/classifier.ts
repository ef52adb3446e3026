// Gives an error its class, by the patterns that the packs declare.
import { remembering } from '../model/remember';
import type { Pattern } from '../rules/data/patterns';
import type { PackData } from '../rules/load/schema';
import type { Pack } from '../rules/pack';
import { withoutNames } from './names';

export type ErrorClass = PackData['errorClasses'][number];
type Classified = Readonly<ErrorClass & { at: number }>;
type Phrase = keyof PackData['phrases'];

/** The code of an error that fits no class. */
export const UNCLASSIFIED = 'controller-error';

export class Classifier {
  private readonly classes: { errorClass: ErrorClass; patterns: Pattern[] }[];
  private readonly phrases = new Map<Phrase, Pattern[]>();
  private readonly classOfWords = remembering((words) => this.match(words) ?? false);

  constructor(private readonly packs: readonly Pack[]) {
    this.classes = packs.flatMap(({ data, cel }) =>
      data.errorClasses.map((errorClass) => ({ errorClass, patterns: errorClass.match.map(cel.pattern) })),
    );
  }

  /** The first class that matches, and where. */
  classify(text: string): Classified | undefined {
    return this.classOfWords(withoutNames(text)) || undefined;
  }

  private match(words: string): Classified | undefined {
    for (const { errorClass, patterns } of this.classes)
      for (const pattern of patterns) {
        const at = pattern(words)?.index;
        if (at !== undefined) return { ...errorClass, at };
      }
    return undefined;
  }

  has(phrase: Phrase, text: string): boolean {
    const patterns =
      this.phrases.get(phrase) ?? this.packs.flatMap(({ data, cel }) => data.phrases[phrase]?.map(cel.pattern) ?? []);
    this.phrases.set(phrase, patterns);
    return patterns.some((pattern) => pattern(text));
  }

  soundsLikeError(text: string): boolean {
    return this.has('failure', withoutNames(text));
  }
}

/** The same for two tries of one thing, and for one error on two objects of a set. */
export const signatureOf = remembering((text): string =>
  text.replace(/[\w.:/-]+/g, (word) => (/\d/.test(word) ? '#' : word)).slice(-160),
);
