import checkIcon from '@iconify-icons/lucide/check';
import type { ReactElement } from 'react';
import { Badge } from '../ui/Badge';
import type { Standing } from './standing';

export function Verdict({ verdict }: Pick<Standing, 'verdict'>): ReactElement {
  if (verdict === 'legal')
    return (
      <Badge tone="good" icon={checkIcon}>
        Legal
      </Badge>
    );
  return verdict === 'illegal' ? <Badge tone="danger">Playable if all agree</Badge> : <Badge>Not playable yet</Badge>;
}
