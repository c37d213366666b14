import * as Radix from '@radix-ui/react-tooltip';
import { useState, type ReactElement, type ReactNode } from 'react';
import styles from './Tooltip.module.css';

interface TooltipProps {
  content: ReactNode;
  side?: 'top' | 'right' | 'bottom' | 'left';
  /** One element that takes a ref and can be focused. */
  children: ReactElement;
}

/** Opens on hover, on keyboard focus and on a long press. */
export function Tooltip({ content, side = 'top', children }: TooltipProps): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <Radix.Provider delayDuration={250} disableHoverableContent>
      <Radix.Root open={open} onOpenChange={setOpen}>
        <Radix.Trigger
          asChild
          onContextMenu={(event) => {
            event.preventDefault();
            setOpen(true);
          }}
        >
          {children}
        </Radix.Trigger>
        <Radix.Portal>
          <Radix.Content className={styles.tooltip} side={side} sideOffset={6} collisionPadding={8}>
            {content}
          </Radix.Content>
        </Radix.Portal>
      </Radix.Root>
    </Radix.Provider>
  );
}
