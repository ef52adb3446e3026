// Makes each copy of a cluster differ as real ones do, so that no cache of repeated text flatters the benchmark.
// A token always changes in the same way within one cluster, which keeps its references whole.
import { createHash } from 'node:crypto';

const HEX = '0123456789abcdef';
const SUFFIX = 'bcdfghjklmnpqrstvwxz2456789';
/** A fleet runs a few releases, each with its own images. */
const RELEASES = 12;

function random(seed: string, length: number) {
  return createHash('shake256', { outputLength: length }).update(seed).digest();
}

function scrambled(token: string, letters: string, seed: number) {
  const bytes = random(`${seed} ${token}`, token.length);
  return token.replace(/[^-]/g, (_, at: number) => letters[bytes[at]! % letters.length]!);
}

const CHANGES: [RegExp, (token: string, index: number) => string][] = [
  [/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/g, (uid, index) => scrambled(uid, HEX, index)],
  [/(?<=sha256:)[\da-f]{64}/g, (digest, index) => scrambled(digest, HEX, index % RELEASES)],
  [/(?<=\b(?:i|subnet|vpc|sg|vpce|svc|eni)-)[\da-f]{17}\b/g, (id, index) => scrambled(id, HEX, index)],
  [
    /(?<=[a-z\d]-)(?=[a-z]*\d)(?=\d*[a-z])[bcdfghj-np-tv-xz24-9]{5,10}\b/g,
    (hash, index) => scrambled(hash, SUFFIX, index),
  ],
  [/(?<=resourceVersion: ")\d+/g, (version, index) => String(Number(version) + 7919 * index)],
  [/(?<=\b10[.-])\d+(?=[.-]\d+[.-]\d+\b)/g, (octet, index) => String((Number(octet) + index) % 256)],
];

export function varied(text: string, index: number) {
  return CHANGES.reduce((result, [pattern, change]) => result.replace(pattern, (token) => change(token, index)), text);
}

/** Moves a cluster's whole history back, by up to 200 days. */
export function aged(text: string, index: number) {
  const shift = (random(`age ${index}`, 4).readUInt32LE() % (200 * 86_400)) * 1000;
  return text.replace(/\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ/g, (time) =>
    new Date(Date.parse(time) - shift).toISOString().replace('.000', ''),
  );
}
