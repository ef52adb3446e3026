// What a field's name says about its value, by the API conventions that every kind follows.
import { remembering } from '../model/remember';

function words(list: string): ReadonlySet<string> {
  return new Set(
    list
      .trim()
      .split(/\s+/)
      .flatMap((word) => [word, `${word}s`, `${word}es`, word.replace(/y$/, 'ies')]),
  );
}

/** It points at something, even beside a credential's name: `secretName`, `tokenRef`. */
const POINTER = words('name namespace kind ref reference type version group arn policy mode source');
const IDENTIFIER = words(`
  id uid uuid image digest revision channel csv release package repository registry chart finalizer manager owner by
  controller operator provisioner provider driver component app instance account class role resource plural singular verb
  cluster node pool machine pod service region zone location domain host hostname address ip cidr block subnet network
  vpc vnet gateway port protocol scheme family url uri endpoint server proxy profile flavor size sku arch architecture
  platform os topology strategy method action operation effect scope level severity priority stage step status state phase
  reason health approval format capability gate affinity access management cpu memory storage timeout period interval until
  generation target template job curation
`);
const PROSE = words(`
  message msg error err reason description detail summary note warning failure cause code status state phase
`);
const CREDENTIAL = words(`
  password passwd passphrase pass pwd pw htpasswd token secret credential cred key apikey auth authorization pin otp totp
  salt seed license licence psk dsn cookie session signature kubeconfig
`);
const PAYLOAD = words(`
  data env environment arg argument argv command cmd script var variable value param parameter property header file
  content body payload input output literal substitute patch
`);

export interface FieldName {
  isPointer: boolean;
  /** A name, an id, an address, a size or an enum. */
  isIdentifier: boolean;
  isPath: boolean;
  /** What a controller has to say. */
  isProse: boolean;
  /** Any word of it speaks of a credential. */
  isNearCredential: boolean;
  isCredential: boolean;
  /** It holds what is handed to a program: variables, arguments or files. */
  isPayload: boolean;
  isReference: boolean;
}

/** The last word says what the field is: `dataSecretName` is a name, and `extra_vars` are variables. */
export const readFieldName = remembering((key): FieldName => {
  const all = (key.match(/[A-Z]{2,}s?(?![a-z])|[A-Z]?[a-z]+|[A-Z]/g) ?? []).map((word) => word.toLowerCase());
  const last = all.at(-1) ?? '';
  return {
    isPointer: POINTER.has(last),
    isIdentifier: POINTER.has(last) || IDENTIFIER.has(last),
    isPath: last === 'path',
    isProse: PROSE.has(last),
    isNearCredential: all.some((word) => CREDENTIAL.has(word)) || /passw|secret|token/i.test(key),
    isCredential: CREDENTIAL.has(last),
    // A Machine's `providerSpec.value` is its spec, and no list of values.
    isPayload: (PAYLOAD.has(last) && key !== 'value') || /^values[A-Z]/.test(key),
    isReference: /Ref(?:erence)?s?$|^metadata$/.test(key),
  };
});
