import { withoutEncodedCredentials, withoutQuotedData } from './redact-embedded';

export const REDACTED = 'REDACTED';

const SECRET_WORD =
  '(?:password(?:[_-]?hash)?|passwd|passphrase|[_.-]pass|[_.-]pwd|token|client[_-]?secret|(?:api|access|private|secret|account|encryption|license|signing)[_-]?key|' +
  '(?:key|app|api|shared|webhook)[_-]?secret|client-key-data|authorization|cookie|X-Amz-Signature|X-Amz-Credential)';
const SECRET_NAME = new RegExp(`(?:${SECRET_WORD}|^auth|^pass|^pwd)$`, 'i');

/** Whether a field, flag or variable of this name holds a credential, and not the name of one. */
export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

/** Each pattern's first group is kept, and the rest of its match is hidden. */
const CREDENTIALS: readonly RegExp[] = [
  /(-----BEGIN [A-Z ]*PRIVATE KEY-----)[\s\S]*?(?=-----END |$)/g,
  // A port is no password: `docker://registry:5000/image@sha256:…`.
  /(:\/\/[^\s/:"']{0,200}:)(?!\d+[/?#,])(?:(?!:\/\/)[^\s"]){1,500}(?=@(?!sha\d))/g,
  /(:\/\/[^\s/:"']{0,200}:)\d+(?:#[^\s"@]{0,200}(?=@)|[/?,][^\s"@:]{0,200}(?=@(?!sha\d)[\w.-]+:\d))/g,
  /(https?:\/\/)[\w.~%-]{16,500}(?=@)/g,
  // A proxy may be given without a scheme.
  /((?:^|[\s="'])[\w.%-]{1,100}:)[^\s/"]{1,500}(?=@(?!sha\d)[\w.-]+:\d)/g,
  /(\b(?:[Bb]earer|Basic) )(?![A-Za-z][a-z]*\b(?![\w~+/=-]|\.\w))[\w.~+/=-]{6,}/g,
  /(\bAuthorization\\*["']?[:=] ?\[?\\*["']?(?:Bearer|Basic|token) )[^\s"'\\\]]+/gi,
  /()(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /(\bsha256~)[\w-]{20,}/g,
  /()\b(?:(?:AKIA|ASIA)[A-Z0-9]{16}|LTAI[A-Za-z0-9]{12,}|gh[pousr]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{16,}|xox[abprs]-[\w-]{10,}|AIza[\w-]{35}|hv[sb]\.[\w-]{20,}|[sr]k_live_\w{16,})/g,
  new RegExp(`(${SECRET_WORD}\\\\+" ?[:=] ?\\\\+"|\\\\"auth\\\\+": ?\\\\+")(?!Bearer |Basic )[^"]+?(?=\\\\+")`, 'gi'),
  new RegExp(`(${SECRET_WORD}"? ?[:=] ?"|"auth": ?")(?!Bearer |Basic )(?:[^"\\\\\\n]|\\\\.){1,8000}`, 'gi'),
  new RegExp(`(${SECRET_WORD}=\\\\+")[^"]+?(?=\\\\+")`, 'gi'),
  new RegExp(`(${SECRET_WORD}'? ?[:=] ?')[^'\\n]+`, 'gi'),
  new RegExp(
    `((?:${SECRET_WORD}|[?&]sig)(?:=| = )|(?:^|\\s)--[\\w-]{0,40}${SECRET_WORD} (?!-))[^\\s"'\\\\&,;<]+`,
    'gi',
  ),
  // `secret=` is more often followed by a Secret's name, which has only the letters of a host's.
  /((?:secret|SECRET)=)(?![a-z\d./-]*(?:[\s"'\\&,;]|$))[^\s"'\\&,;]+/g,
  /((?:[sS]ecret|SECRET)\\*"?: ?\\*"?)(?=[\w+/=.~-]{0,200}\d)(?![a-z\d./-]*(?:[\s"'\\,:;})]|$))[\w+/=.~-]{8,}/g,
  // After a colon, Go errors go on in words ("failed to get token: connection refused"); a credential is no word.
  new RegExp(
    `(${SECRET_WORD}: ?)(?=[^\\s"']{0,200}[\\d!@#$%^*+=])(?![\\w./-]+:(?: |//)|\\d{3}\\b)[^\\s"'\\\\,]{6,}`,
    'gi',
  ),
  new RegExp(`(^[ \\t]*[\\w.-]{0,60}${SECRET_WORD}: )(?!true$|false$|["'|>])\\S+$`, 'gim'),
  /(\b(?:password|passphrase):? (?:is )?\\*["'])[^"'\\\n]+/gi,
  /(\bpassword: )[^\s"'\\:]+(?=$|\\*")/gim,
];

/** Forms that few texts come near, so they have a search of their own. */
const RARE_CREDENTIALS: readonly RegExp[] = [
  /(\bhooks\.slack\.com\/(?:services|workflows|triggers)\/|\bdiscord(?:app)?\.com\/api\/webhooks\/|\.webhook\.office\.com\/|\bapi\.telegram\.org\/bot)[\w/@:-]+/g,
  // A file's content, as Ignition writes it.
  /(\bdata:(?:[a-z]+\/[\w.+-]+)?(?:;[\w=-]+){0,3},)[^\s"\\]+/g,
  // A kubeadm bootstrap token, which is neither in a host's name nor an Event's, and a password's hash.
  /()(?<![\w./-])(?=[a-z.]{0,22}\d)[a-z\d]{6}\.(?!1[5-9][\da-f]{14})[a-z\d]{16}(?![\w/-]|[.:]\w)/g,
  /(\$(?:[156y]|2[aby]|apr1|argon2i?d?)\$)[\w./$=,+]{8,}/g,
  // Programs that take a password after a short flag.
  /(\b(?:curl|wget)\b[^\n|;]{0,300}? (?:-u|--user|--proxy-user)[ =]?["']?[^\s:"']{1,100}:|--(?:[a-z]{1,10}-)?creds[ =][^\s:]{1,100}:)[^\s"'\\]+/g,
  /(\b(?:sshpass|(?:docker|podman|oc|skopeo|helm registry|az) login)\b[^\n|;]{0,300}?(?<= )-p ?["']?|\bmysql\w{0,10} [^\n|;]{0,300}?(?<= )-p["']?|\bredis-cli [^\n|;]{0,300}?(?<= )-a ["']?|\bipmitool [^\n|;]{0,300}?(?<= )-P ["']?)[^\s"'\\]+/g,
  // A container's variable, in an object that an error quotes.
  /(\b[nN]ame\\*"?: ?\\*"?\w{0,60}(?:PASSWORD|PASSWD|_PASS|_PWD|SECRET|TOKEN|_KEY|CREDENTIALS?|DSN)\\*"?,?\s{0,40}\\*"?[vV]alue\\*"?: ?\\*"?)[^\s"\\,}/][^\s"\\,}]*/g,
  /(\b[A-Z][A-Z\d_]{0,60}_KEY=)(?!\/)[^\s"'\\&,;]+/g,
];
const RARE_SUSPECT =
  /hooks\.slack|\/webhooks\/|\.office\.com|telegram|\bdata:\S|\.[a-z\d]{16}\b|\$\w{1,8}\$|curl|wget|creds[ =]| -[paP]|[vV]alue\\*"?:|_KEY=/;

// Nearly all text is cleared by this one search.
const SUSPECT =
  /@(?!sha\d)|pass|pwd|token|secret\b|key\b|auth|cookie|bearer|basic |eyJ|sha256~|A[KS]IA|LTAI|gh[pousr]_|_pat_|glpat|xox|X-Amz|sig=|AIza|hv[sb]\.|k_live/i;

export const SHORTEST_SUSPECT = 8;

/** A pull secret is base64 in JSON, in base64, in a URL. */
const LAYERS = 3;

function hideWhere(suspect: RegExp, patterns: readonly RegExp[], text: string): string {
  return suspect.test(text)
    ? patterns.reduce((hidden, pattern) => hidden.replace(pattern, `$1${REDACTED}`), text)
    : text;
}

function redactLayers(text: string, layers: number): string {
  if (text.length < SHORTEST_SUSPECT) return text;
  const unquoted = withoutQuotedData(text, REDACTED);
  const plain = hideWhere(SUSPECT, CREDENTIALS, hideWhere(RARE_SUSPECT, RARE_CREDENTIALS, unquoted));
  return layers > 0
    ? withoutEncodedCredentials(plain, REDACTED, (decoded) => redactLayers(decoded, layers - 1))
    : plain;
}

/** Hides tokens, keys and passwords. Hosts, user names and the names of Secrets stay. Safe to apply twice. */
export function redactText(text: string): string {
  return redactLayers(text, LAYERS);
}
