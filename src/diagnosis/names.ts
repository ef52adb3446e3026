// Users name things as they like, so a name must not be read as the words of an error.
import { remembering } from '../model/remember';

const NAMES = new RegExp(
  [
    /\barn:[\w-]*:[^\s"',]+/,
    // The host and the path of a URL. Its shape stays, since a class may depend on it.
    /(?<=:\/\/)[^\s"']+/,
    // After the noun that it is the name of: secret "forbidden".
    /(?<=[A-Za-z] \\?["'])(?!https?:\/\/)[a-z\d][a-z\d.:/-]*(?=\\?["'])/,
    /(?<=\b(?:user|role|group|bucket|account|project|namespace|cluster|policy|profile) \\?["'])[\w.:@/+=-]+(?=\\?["'])/,
    // Error codes are never joined by dashes or slashes, and most names are.
    /(?<![\w./-])(?!i\/o\b)[\w.]+(?:[/-][\w.]+)+/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
/** Parts of an address that tell where it is. */
const KEPT = /^svc$/;

/** The same text at the same length, with the letters of each name replaced. */
export const withoutNames = remembering((text): string =>
  text.replace(NAMES, (name) =>
    name.replace(/[A-Za-z]+/g, (word) => (KEPT.test(word) ? word : 'q'.repeat(word.length))),
  ),
);
