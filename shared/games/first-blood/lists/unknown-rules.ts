// A rule that we do not know stays as a reminder, unless the player confirms that it is a misspelling.
import { nameKey } from '../../../lists/names';
import type { RuleRef } from '../model/profile';
import { readRule } from '../special-rules/read-rule';
import type { Settle } from './cell-text';
import type { Row } from './columns';
import { type Findings, KEEP } from './findings';
import { likelyRule, properForm } from './rule-text';

export function settler(findings: Findings, line: Row['line']): Settle {
  return (name, unknown) => {
    const [rules, manual]: [RuleRef[], string[]] = [[], []];
    for (const text of unknown) {
      const key = `rule:${nameKey(text)}`;
      const reply = findings.reply(key);
      const confirmed = reply === undefined ? null : readRule(reply);
      if (confirmed) {
        rules.push(confirmed);
        continue;
      }
      manual.push(text);
      const [form, likely] = reply === KEEP ? [] : [properForm(text), likelyRule(text)];
      if (form)
        findings.problem(
          line,
          `${name}: "${text}" should be written like "${form}". Until it is, it is a manual reminder.`,
        );
      else if (likely) findings.ask(key, line, `${name}: "${text}" is not a rule that we know.`, [likely], true);
      else findings.note(line, `${name}: "${text}" is not automated, and is kept as a manual reminder.`);
    }
    return { rules, manual };
  };
}
