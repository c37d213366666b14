// What a profile sheet can define.
import type { Profile, Upgrade } from '../model/profile';

export type Definition = Profile | Upgrade;

export function isProfile(definition: Definition): definition is Profile {
  return 'role' in definition;
}

export function isUpgrade(definition: Definition): definition is Upgrade {
  return !isProfile(definition);
}
