import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

function notice(folder, inlinedVersion) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`${name} ${inlinedVersion ?? version} (${license ?? 'see below'})`, ...texts].join('\n\n');
}

/** The MCP SDK is published with other packages inside it, and without their licences. Installed copies have those. */
function inlinedNotices(bundledFiles) {
  const marks = bundledFiles
    .filter((file) => file.includes('node_modules/@modelcontextprotocol/'))
    .flatMap((file) => [...readFileSync(file, 'utf8').matchAll(/^\/\/#region \S*\/\.pnpm\/(@?[^@]+)@([^_/]+)/gm)]);
  const versions = new Map(marks.map(([, name, version]) => [name.replace('+', '/'), version]));
  return [...versions].map(([name, version]) => notice(join('node_modules', name), version));
}

/** Writes the licence of every package that one of the bundled files came from. */
export function writeNotices(bundledFiles, path) {
  const folders = bundledFiles.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  const notices = [
    ...new Set([...[...new Set(folders)].map((folder) => notice(folder)), ...inlinedNotices(bundledFiles)]),
  ].toSorted((a, b) => a.localeCompare(b));
  writeFileSync(path, ['Refloat bundles these packages.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`) + '\n');
}
