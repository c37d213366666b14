import type { ReactElement } from 'react';
import { GAME_LISTINGS } from '../../games/registry';
import { Panel } from '../../ui/Panel';
import { Page, PageHeading } from '../page/Page';
import styles from './CreditsScreen.module.css';

const SOURCES = [
  {
    name: 'game-icons.net',
    href: 'https://game-icons.net/about.html#authors',
    what: 'Icons and card emblems by Lorc, Delapouite and other contributors, recoloured. CC BY 3.0.',
  },
  { name: 'Lucide', href: 'https://lucide.dev', what: 'Interface symbols. ISC licence.' },
  {
    name: 'Cinzel',
    href: 'https://github.com/NDISCOVER/Cinzel',
    what: 'Typeface by Natanael Gama. SIL Open Font License.',
  },
  {
    name: 'Alegreya',
    href: 'https://github.com/huertatipografica/Alegreya',
    what: 'Typeface by Juan Pablo del Peral, Huerta Tipográfica. SIL Open Font License.',
  },
  {
    name: 'Lora',
    href: 'https://github.com/cyrealtype/Lora-Cyrillic',
    what: 'The cards’ numerals. Typeface by Olga Karpushina and Alexei Vanyashin, Cyreal. SIL Open Font License.',
  },
  {
    name: 'Poly Haven',
    href: 'https://polyhaven.com',
    what: 'The HDRI that lights the room, through @pmndrs/assets. CC0.',
  },
  {
    name: 'ZzFX',
    href: 'https://github.com/KilledByAPixel/ZzFX',
    what: 'Sound synthesis by Frank Force. MIT licence.',
  },
];

export function CreditsScreen(): ReactElement {
  return (
    <Page title="Credits">
      <PageHeading title="Credits">Whose games these are, and what the hall is built from.</PageHeading>
      <div className={styles.columns}>
        <Panel title="The games" tone="parchment">
          <p>
            Musterhall is an unofficial place to play. It is not affiliated with or endorsed by any publisher, and the
            games’ names belong to their owners. If you enjoy a game here, buy it from the people who made it.
          </p>
          <dl className={styles.list}>
            {GAME_LISTINGS.map(({ id, title, credit }) => (
              <div key={id}>
                <dt>{title}</dt>
                <dd>{credit}</dd>
              </div>
            ))}
          </dl>
          <p>The miniatures, the warbands and the wording of the rules are our own, as are nearly all of the cards.</p>
        </Panel>
        <Panel title="Art, type and sound" tone="parchment">
          <dl className={styles.list}>
            {SOURCES.map(({ name, href, what }) => (
              <div key={name}>
                <dt>
                  <a href={href} target="_blank" rel="noreferrer">
                    {name}
                  </a>
                </dt>
                <dd>{what}</dd>
              </div>
            ))}
          </dl>
        </Panel>
      </div>
    </Page>
  );
}
