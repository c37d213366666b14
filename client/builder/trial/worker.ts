// Plays a trial off the main thread, and reports each game as it ends.
import '../../no-eval';
import { must } from '../../../shared/engine/value';
import { findGame } from '../../../shared/games/registry';
import { playTrialGame, type Trial, type TrialMessage } from './trial';

function report(message: TrialMessage): void {
  postMessage(message);
}

addEventListener('message', ({ data: trial }: MessageEvent<Trial>) => {
  try {
    const game = must(findGame(trial.game), 'The game');
    for (let index = 0; index < trial.games; index++) report({ outcome: playTrialGame(game, trial, index) });
  } catch (error) {
    report({ error: error instanceof Error ? error.message : String(error) });
  }
});
