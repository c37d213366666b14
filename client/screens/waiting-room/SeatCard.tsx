import botIcon from '@iconify-icons/lucide/bot';
import checkIcon from '@iconify-icons/lucide/check';
import { useState, type ReactElement } from 'react';
import type { Game, Seat } from '../../../shared/engine/game';
import { MOST_NAME_LETTERS, type SeatInfo, type You } from '../../../shared/match/protocol';
import { chooseName, chosenName } from '../../match/identity';
import type { Session } from '../../match/session';
import { Badge } from '../../ui/Badge';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Notice } from '../../ui/Notice';
import { classes } from '../../ui/classes';
import { seatColour } from '../../ui/seat-colours';
import { SeatDisc } from '../frame/SeatDisc';
import { LevelPicker } from './LevelPicker';
import { ListPicker } from './ListPicker';
import styles from './WaitingRoom.module.css';

interface SeatProps {
  session: Session;
  game: Game;
  seat: Seat;
  info: SeatInfo;
  you: You;
  options: Record<string, string>;
}

export function SeatCard(props: SeatProps): ReactElement {
  const { seat, info, you } = props;
  const mine = you.seats.includes(seat) || (you.seats.length === 0 && info.holder === 'open');
  return (
    <section
      className={classes(styles.seat, mine && styles.mine)}
      style={{ borderTopColor: seatColour(seat).fill }}
      aria-label={`Seat ${seat + 1}`}
    >
      <div className={styles.holder}>
        <SeatDisc seat={seat} name={info.holder === 'open' ? '?' : info.name} bot={info.holder === 'bot'} />
        <h2>{info.holder === 'open' ? 'Open seat' : info.name}</h2>
        {info.holder === 'person' && <Readiness info={info} />}
      </div>
      {info.holder === 'open' ? <OpenSeat {...props} /> : <TakenSeat {...props} />}
    </section>
  );
}

function Readiness({ info }: { info: SeatInfo }): ReactElement {
  if (!info.connected) return <Badge tone="danger">Away</Badge>;
  if (!info.ready) return <Badge>Choosing</Badge>;
  return (
    <Badge tone="good" icon={checkIcon}>
      Ready
    </Badge>
  );
}

function OpenSeat({ session, seat, you }: SeatProps): ReactElement {
  const newcomer = you.seats.length === 0;
  const [name, setName] = useState(chosenName);
  const standIn = `Player ${seat + 1}`;
  return (
    <form
      className={styles.open}
      onSubmit={(event) => {
        event.preventDefault();
        if (newcomer) chooseName(name);
        session.send({ kind: 'sit', seat, name: (newcomer && name.trim()) || standIn });
      }}
    >
      {newcomer ? (
        <Field label="Your name" placeholder={standIn} maxLength={MOST_NAME_LETTERS} value={name} onChange={setName} />
      ) : (
        <p>Waiting for somebody to follow the link.</p>
      )}
      <Button type="submit" variant={newcomer ? 'primary' : 'secondary'}>
        {newcomer ? 'Take this seat' : 'Hold this seat too'}
      </Button>
      {you.owner && (
        <Button icon={botIcon} onClick={() => session.send({ kind: 'bot', seat, level: 'normal' })}>
          Seat a bot
        </Button>
      )}
    </form>
  );
}

function TakenSeat({ session, game, seat, info, you, options }: SeatProps): ReactElement {
  const mine = you.seats.includes(seat);
  const myBot = info.holder === 'bot' && you.owner;
  const { name, subtitle, blurb, lines } = info.list;
  return (
    <>
      {mine && <NameField session={session} seat={seat} name={info.name} first={seat === you.seats[0]} />}
      {myBot && info.bot && (
        <LevelPicker game={game} level={info.bot} onChange={(level) => session.send({ kind: 'bot', seat, level })} />
      )}
      {(mine || myBot) && (
        <ListPicker
          game={game}
          options={options}
          chosen={name}
          onChoose={(list) => session.send({ kind: 'list', seat, list })}
        />
      )}
      <div className={styles.list}>
        <h3>{name}</h3>
        <p className={styles.subtitle}>{subtitle}</p>
        {blurb && <p className={styles.blurb}>{blurb}</p>}
        {lines.length > 0 && (
          <ul tabIndex={0} aria-label={`What ${name} holds`}>
            {lines.map((line, at) => (
              <li key={at}>{line}</li>
            ))}
          </ul>
        )}
      </div>
      {info.problems.length > 0 && <Notice tone="error">{info.problems.join(' ')}</Notice>}
      {(mine || you.owner) && (
        <Button
          className={styles.stand}
          size="small"
          variant="quiet"
          onClick={() => session.send({ kind: 'stand', seat })}
        >
          {mine ? 'Give up this seat' : 'Open this seat'}
        </Button>
      )}
    </>
  );
}

interface NameFieldProps {
  session: Session;
  seat: Seat;
  name: string;
  /** The name of a player's first seat is the one that they keep for next time. */
  first: boolean;
}

function NameField({ session, seat, name, first }: NameFieldProps): ReactElement {
  const [typed, setTyped] = useState(name);
  function rename(): void {
    if (typed.trim() === '') return setTyped(name);
    if (typed.trim() === name) return;
    if (first) chooseName(typed);
    session.send({ kind: 'rename', seat, name: typed.trim() });
  }
  return (
    <Field
      label="Name"
      maxLength={MOST_NAME_LETTERS}
      value={typed}
      onChange={setTyped}
      onBlur={rename}
      onKeyDown={({ key }) => key === 'Enter' && rename()}
    />
  );
}
