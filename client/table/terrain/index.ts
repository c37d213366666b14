export { Mat } from './Mat';
export { Artefact, BattlefieldTarget } from './objectives';
export { Terrain } from './Terrain';
