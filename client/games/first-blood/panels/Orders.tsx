// The buttons of a turn in the Action Phase.
import { useMemo, type ReactElement } from 'react';
import { climbSpots, actionProblem } from '../../../../shared/games/first-blood/queries';
import { cardById } from '../../../../shared/games/first-blood/types';
import { Button } from '../../../ui/Button';
import { useBattle } from '../battle';
import { endTurn, proposeNextTarget, selectNext, targetsOf } from '../hand/commands';
import { setHand, useHand } from '../hand/hand';
import { actorOf, cardInPlay, comradesOf } from '../hand/situation';
import { AllAttack } from './AllAttack';
import { Offers, Together } from './Choices';
import styles from './Dock.module.css';
import { Order } from './Order';

export function Orders(): ReactElement {
  const battle = useBattle();
  const { board } = battle;
  const selected = useHand((held) => held.selected);
  const { actor, card, comrades, mayAttack, ledge } = useMemo(() => {
    const actor = actorOf(battle, selected);
    const card = cardInPlay(battle, selected);
    const comrades = comradesOf(battle, card);
    return {
      actor,
      card,
      comrades,
      mayAttack: actor !== null && targetsOf(battle, actor).length > 0,
      ledge:
        actor &&
        climbSpots(battle.board, actor).find((to) => !actionProblem(battle.board, actor, { kind: 'climb', to })),
    };
  }, [battle, selected]);

  return (
    <div className={styles.buttons}>
      <AllAttack />
      {mayAttack && (
        <Order
          variant={comrades > 1 ? 'secondary' : 'primary'}
          shortcut="t"
          listing="Propose an attack"
          onGive={() => proposeNextTarget(battle)}
        >
          Attack…
        </Order>
      )}
      <Offers />
      {actor && ledge && (
        <Button size="small" onClick={() => setHand({ draft: { kind: 'climb', warrior: actor.id, to: ledge } })}>
          Climb…
        </Button>
      )}
      {comrades > 1 && <Together />}
      {(!actor || comrades > 1) && (
        <Button
          className={actor ? styles.roomy : undefined}
          size="small"
          variant="quiet"
          keyHint="N"
          onClick={() => selectNext(battle, 1)}
        >
          {actor ? 'Next' : 'Select a Warrior'}
        </Button>
      )}
      {card !== null && (
        <Order
          className={styles.last}
          shortcut="e"
          listing="End your turn"
          title={`${cardById(board, card).profile.name} will do no more this Round`}
          onGive={() => endTurn(battle)}
        >
          End turn
        </Order>
      )}
    </div>
  );
}
