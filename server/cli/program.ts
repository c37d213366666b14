// The command line. Each command is loaded only when it runs, so that none waits for what another needs.
import { Command, CommanderError, Option } from 'commander';
import { description, version } from '../../package.json';
import { Unreadable } from '../../shared/engine/list-rules';
import { Refusal } from '../../shared/engine/refusal';
import { GAMES } from '../../shared/games/registry';
import { CannotStart } from '../settings';
import type { CheckOptions } from './check';
import type { OddsOptions } from './odds';
import type { ServeOptions } from './serve';
import type { SimOptions } from './sim';
import { EXIT, type Exit, printable, type Terminal, wholeNumber } from './terminal';

const STANDARD: Terminal = {
  games: GAMES,
  say: (line) => console.log(printable(line)),
  warn: (line) => console.error(printable(line)),
};

function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function commaSeparated(value: string): string[] {
  return value.split(',').map((part) => part.trim());
}

function program(terminal: Terminal, finish: (exit: Promise<Exit> | Exit) => Promise<void>): Command {
  const game = ['<game>', terminal.games.map(({ id }) => id).join(', ')] as const;
  const json = ['--json', 'print the result as JSON'] as const;
  const cards = ['--cards <file>', 'a card pool or profile sheet to look names up in (repeatable)', repeated] as const;
  const musterhall = new Command('musterhall')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => terminal.say(text.trimEnd()),
      writeErr: (text) => terminal.warn(text.trimEnd()),
    })
    .showHelpAfterError('Add --help to see how to use it.');

  musterhall
    .command('serve', { isDefault: true })
    .description('serve the game and print its address (the default)')
    .addOption(new Option('--port <port>', 'the port').env('PORT').default(2567).argParser(wholeNumber(0, 65535)))
    .addOption(
      new Option('--host <host>', 'the address to listen on; 0.0.0.0 lets others in').env('HOST').default('127.0.0.1'),
    )
    .option('--data <dir>', "where matches are kept (default: your user's data folder)")
    .option('--proxies <count>', 'how many proxies in front of the server to trust', wholeNumber(0, 10))
    .option('--limit <name=value>', 'change a limit (repeatable)', repeated)
    .addOption(
      new Option('--log <level>', 'how much to log')
        .choices(['silent', 'error', 'warn', 'info', 'debug'])
        .default('info'),
    )
    .addHelpText('after', '\nAlso reads DATABASE_URL, REDIS_URL and PUBLIC_ADDRESS.')
    .allowExcessArguments()
    .action(async (options: ServeOptions, { args: [stray] }: Command) => {
      if (stray) musterhall.error(`error: unknown command '${stray}'`);
      return finish((await import('./serve')).serve(terminal, options));
    });

  musterhall
    .command('sim')
    .description('let bots play each other')
    .argument(...game)
    .option('--games <count>', 'how many games', wholeNumber(1, 1_000_000), 10)
    .option('--seed <seed>', 'the same seed gives the same games', '1')
    .option('--bots <levels>', 'one level for each seat, such as normal,random', commaSeparated)
    .option('--lists <files>', 'one file, or name of a ready list, for each bot', commaSeparated)
    .option(...cards)
    .option('--option <key=value>', "one of the game's waiting-room options (repeatable)", repeated)
    .option('--record <file>', "save the last game's record")
    .option(...json)
    .action(async (id: string, options: SimOptions) => finish((await import('./sim')).sim(terminal, id, options)));

  musterhall
    .command('odds')
    .description('give the exact odds of one First Blood attack')
    .requiredOption('--attacker <profile>', "such as 'A4 C3, Cleave 2'")
    .requiredOption('--defender <profile>', "such as 'D3 W1 R2 Brute, Shield'")
    .option('--volley', 'a Volley instead of a Clash')
    .option('--sample <count>', 'also play it so many times through the rules', wholeNumber(1, 10_000_000))
    .option(...json)
    .action(async (options: OddsOptions) => finish((await import('./odds')).odds(terminal, options)));

  musterhall
    .command('check')
    .description('read a warband, deck, profile sheet or card pool')
    .argument(...game)
    .argument('<file>')
    .option(...cards)
    .option(...json)
    .action(async (id: string, file: string, options: CheckOptions) =>
      finish((await import('./check')).check(terminal, id, file, options)),
    );

  musterhall
    .command('verify')
    .description("check a finished match's rolls and shuffles against its commitment")
    .argument('<record>')
    .option(...json)
    .action(async (file: string, options: { json?: boolean }) =>
      finish((await import('./verify')).verify(terminal, file, options)),
    );

  return musterhall;
}

export async function run(words: string[], terminal = STANDARD): Promise<Exit> {
  let exit: Exit = EXIT.success;
  try {
    await program(terminal, async (result) => void (exit = await result)).parseAsync(words, { from: 'user' });
    return exit;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.misuse;
    if (!(error instanceof Unreadable || error instanceof Refusal || error instanceof CannotStart)) throw error;
    terminal.warn(error.message);
    return EXIT.misuse;
  }
}
