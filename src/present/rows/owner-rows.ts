import { ownerText, type OwnerView } from '../view/owner';
import { about, type RowNode } from './node';

export function ownerNode(owner: OwnerView, site: string | undefined): RowNode {
  const { label, ref, applies } = owner;
  return {
    // Where the owner was not read, a click shows the marks that name it.
    ...about(ref ? { ref, site } : { ref: applies, site, field: ['metadata'] }),
    key: `owner ${label}`,
    label,
    description: 'owner',
    tooltip: `${ownerText(owner)}. Make lasting changes in its source.`,
    icon: 'owner',
  };
}
