import type { ReactElement, ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import styles from './Page.module.css';
import { useTitle } from './use-title';

const PLACES = [
  { href: '/lobby', label: 'Lobby' },
  { href: '/build', label: 'Build' },
  { href: '/rules', label: 'Rules' },
  { href: '/replay', label: 'Replay' },
];

interface PageProps {
  /** For the tab. */
  title?: string;
  /** Runs from edge to edge, above the rest. */
  banner?: ReactNode;
  children: ReactNode;
}

/** The frame of every screen that is not a table. */
export function Page({ title, banner, children }: PageProps): ReactElement {
  const [location] = useLocation();
  useTitle(title);
  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <Link href="/" className={styles.brand}>
          <img src="/icon.svg" alt="" width={28} height={28} />
          Musterhall
        </Link>
        <nav aria-label="Site">
          {PLACES.map(({ href, label }) => (
            <Link key={href} href={href} aria-current={location.startsWith(href) ? 'page' : undefined}>
              {label}
            </Link>
          ))}
        </nav>
      </header>
      <main className={styles.main}>
        {banner}
        <div className={styles.content}>{children}</div>
      </main>
      <footer className={styles.footer}>
        Musterhall is unofficial, and is not affiliated with or endorsed by the publishers of these games. Icons from
        game-icons.net, CC BY 3.0. <Link href="/credits">Credits</Link>
      </footer>
    </div>
  );
}

interface HeadingProps {
  title: string;
  children?: ReactNode;
}

export function PageHeading({ title, children }: HeadingProps): ReactElement {
  return (
    <div className={styles.heading}>
      <h1>{title}</h1>
      {children && <p>{children}</p>}
    </div>
  );
}
