// A firing alert is no API object. It is held as one, so that it is captured and redacted like the others.
import type { GroupKind } from './ref';

export const ALERT: GroupKind = { group: 'refloat', kind: 'Alert' };
