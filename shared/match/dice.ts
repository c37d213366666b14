// A match's own dice: a ChaCha20 keystream under a key that neither the server nor any player chose alone.
import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Random } from '../engine/random';
import type { Draws, Seal } from './record';

/** A seal as the host holds it, secret included. */
export type OpenSeal = Seal & { secret: string };

const WORDS_A_BLOCK = 16;
/** Starting the cipher costs more than a block does, so several are made at once. */
const BLOCKS_A_STRETCH = 4;
const WORDS_A_STRETCH = WORDS_A_BLOCK * BLOCKS_A_STRETCH;
const WORD_VALUES = 2 ** 32;

/** The SHA-256 of a text, in hex. A secret's is its commitment. */
export function fingerprint(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

export function sealOf(secret: string, contributions: string[], counter = 0): OpenSeal {
  return { counter, commitment: fingerprint(secret), contributions, secret };
}

/** The words that a seal gives. It keeps its key and its latest stretch, which the next move mostly draws from too. */
export class Keystream {
  private key: Uint8Array | undefined;
  private stretch: { index: number; nonce: number; words: DataView } | undefined;

  constructor(readonly seal: OpenSeal) {}

  word(position: number, nonce: number): number {
    const index = Math.floor(position / WORDS_A_STRETCH);
    if (this.stretch?.index !== index || this.stretch.nonce !== nonce) {
      this.key ??= sha256(utf8ToBytes(['dice', this.seal.secret, ...this.seal.contributions].join(':')));
      const nonceBytes = new Uint8Array(12);
      nonceBytes[0] = nonce;
      const bytes = chacha20(
        this.key,
        nonceBytes,
        new Uint8Array(WORDS_A_STRETCH * 4),
        undefined,
        index * BLOCKS_A_STRETCH,
      );
      this.stretch = { index, nonce, words: new DataView(bytes.buffer, bytes.byteOffset) };
    }
    return this.stretch.words.getUint32((position % WORDS_A_STRETCH) * 4, true);
  }
}

/** Draw n is word n of the keystream. A word that would bias it gives way to word n of the next nonce's. */
export class KeyedDice implements Random {
  readonly draws: Draws;

  constructor(
    seal: OpenSeal,
    public counter: number,
    private readonly keystream = new Keystream(seal),
  ) {
    this.draws = { counter, ranges: [], values: [] };
  }

  below(range: number): number {
    if (!Number.isInteger(range) || range < 1 || range > WORD_VALUES) throw new Error(`Cannot draw below ${range}.`);
    const fair = WORD_VALUES - (WORD_VALUES % range);
    let word = this.keystream.word(this.counter, 0);
    for (let nonce = 1; word >= fair; nonce++) word = this.keystream.word(this.counter, nonce);
    this.counter++;
    this.draws.ranges.push(range);
    this.draws.values.push(word % range);
    return word % range;
  }
}

/** A bot's chance comes from the secret too, so the same secret and answers give the same game. */
export function botSeed(secret: string, decision: string): string {
  return fingerprint(`bot:${secret}:${decision}`);
}
