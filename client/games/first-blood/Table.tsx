import { useEffectEvent, useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { sideOfSeat, type FirstBlood } from '../../../shared/games/first-blood/types';
import { Lens } from '../../table/ruler/lens';
import type { TableProps } from '../game-client';
import { BattleContext, useBattle, type Battle } from './battle';
import { CorrectionPanel } from './corrections/CorrectionPanel';
import { ManualReminder } from './corrections/ManualReminder';
import { useCorrectionPreview } from './corrections/pointing';
import { beginDecision } from './hand/commands';
import { setHand, useHand } from './hand/hand';
import { intentOf } from './hand/situation';
import { CardList } from './panels/CardList';
import { Dock } from './panels/Dock';
import { Profile } from './panels/Profile';
import { Scoreboard } from './panels/Scoreboard';
import { Tools } from './panels/Tools';
import { Battlefield } from './scene/Battlefield';
import { rewind } from './show/rewind';
import { useSounds } from './show/useSounds';
import styles from './Table.module.css';
import { DiceTray } from './tray/DiceTray';

/** The two parts that follow the pointer. */
function Play(): ReactElement {
  const battle = useBattle();
  const draft = useHand((held) => held.draft);
  const peek = useHand((held) => held.peek);
  const card = useHand((held) => held.card);
  const selected = useHand((held) => held.selected);
  const drafted = useMemo(() => intentOf(battle, draft, { card, selected }), [battle, draft, card, selected]);
  const peeked = useMemo(() => intentOf(battle, peek, { card, selected }), [battle, peek, card, selected]);
  const correcting = useHand((held) => held.tool === 'correct');
  const corrected = useCorrectionPreview(battle.board);
  return (
    <>
      <Battlefield intent={correcting ? corrected : (peeked ?? drafted)} />
      <div className={styles.dock}>
        {!correcting && <ManualReminder />}
        {correcting ? <CorrectionPanel /> : <Dock intent={drafted} />}
      </div>
    </>
  );
}

export function Table(props: TableProps<FirstBlood>): ReactElement {
  const { view, pending, before, seat, decision, log } = props;
  const [lens] = useState(() => new Lens());
  const board = useMemo(() => rewind(view, pending, before), [view, pending, before]);
  const battle = useMemo(
    (): Battle => ({ ...props, board, lens, side: seat === null ? null : sideOfSeat(seat) }),
    [props, board, lens, seat],
  );

  const begin = useEffectEvent(() => beginDecision(battle));
  useLayoutEffect(() => begin(), [decision?.id]);
  useLayoutEffect(() => () => setHand(useHand.getInitialState()), []);
  useSounds(log);

  return (
    <BattleContext value={battle}>
      <div className={styles.table}>
        <Play />
        <div className={styles.score}>
          <Scoreboard />
        </div>
        <div className={styles.side}>
          <CardList />
          <Profile />
          <DiceTray />
        </div>
        <div className={styles.tools}>
          <Tools />
        </div>
      </div>
    </BattleContext>
  );
}
