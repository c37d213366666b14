import { hashText } from './scatter';

/** The first word found in a card's name chooses among its icons. Creatures come before callings and elements. */
const ICONS_BY_WORD: readonly (readonly [RegExp, readonly string[]])[] = [
  [/wyvern/, ['wyvern']],
  [/drag|draco|drake/, ['dragon-head', 'spiked-dragon-head', 'double-dragon', 'sea-dragon', 'dragon-breath']],
  [/wolf|hound|dog|fang|gal\b/, ['wolf-head', 'wolf-howl', 'hound']],
  [/lion|tiger|cat\b|beast/, ['lion', 'tiger-head', 'feline']],
  [/bird|eagle|hawk|falcon|wing|crow|raven/, ['eagle-head', 'raven', 'eagle-emblem']],
  [/horse|unicorn|pegasus|rider|cavalier/, ['horse-head', 'unicorn', 'pegasus', 'mounted-knight']],
  [/lizard|serpent|snake|saur|rex\b/, ['lizardman', 'snake', 'dinosaur-rex']],
  [/angel|seraph|valkyrie/, ['angel-wings', 'angel-outfit']],
  [/demon|devil|fiend|imp\b/, ['daemon-skull', 'imp', 'devil-mask']],
  [/ghost|spirit|phantom|shade|skel|zombie|death/, ['ghost', 'spectre', 'grim-reaper']],
  [/robo|mech|machin|golem|giant/, ['robot-golem', 'rock-golem', 'battle-mech']],
  [/pirate|captain/, ['pirate-captain', 'pirate-skull']],
  [/ninja|stealth|assassin/, ['ninja-head', 'hooded-assassin']],
  [/king|queen|emperor|lord|prince/, ['crown', 'crowned-heart', 'queen-crown']],
  [/shield|guard|barrier|wall/, ['templar-shield', 'shield-reflect', 'bordered-shield']],
  [/archer|bow\b|sniper|gun/, ['bowman', 'high-shot']],
  [/knight|paladin|soldier/, ['visored-helm', 'black-knight-helm', 'crested-helmet', 'barbute']],
  [/blade|sword|saber/, ['broadsword', 'winged-sword', 'relic-blade']],
  [/sage|mage|wizard|witch|sorcer|oracle/, ['wizard-face', 'witch-face', 'crystal-ball']],
  [/maiden|priest|monk|cleric|sister/, ['monk-face', 'holy-grail', 'woman-elf-face']],
  [/trumpet|herald|bringer|song/, ['hunting-horn', 'harp']],
  [/flame|fire|blaz|burn|ember/, ['fire-silhouette', 'fireball', 'burning-embers']],
  [/thunder|storm|lightning/, ['lightning-storm', 'lightning-helix']],
  [/flower|rose|leaf|tree/, ['rose', 'oak']],
  [/moon|star|sun\b/, ['moon', 'falling-star', 'sun']],
];

const ANY_ICON = ['swordman', 'pikeman', 'warlord-helmet', 'cowled', 'battle-gear', 'griffin-symbol', 'centaur'];

/** A picture for a card that names none, such as an imported one. */
export function chooseIcon(name: string): string {
  const words = name.toLowerCase();
  const icons = ICONS_BY_WORD.find(([word]) => word.test(words))?.[1] ?? ANY_ICON;
  return icons[hashText(name) % icons.length] ?? 'swordman';
}

export const CHOOSABLE_ICONS: readonly string[] = [...ICONS_BY_WORD.flatMap(([, icons]) => icons), ...ANY_ICON];
