import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { messageOf, UsageError, UserError } from '../base/errors.ts';
import { PACKAGE } from '../base/package.ts';
import { DETAIL_LEVELS, MAX_RESULTS, RESEARCH_MODES, SEARCH_PROFILES } from '../base/task.ts';
import type { FrontEnds } from './front-ends.ts';
import { systemTranslator, type Translate } from './locale.ts';

const wholeNumber = (least: number, most: number) => (typed: string) => {
  const value = Number(typed.normalize('NFKC'));
  if (!Number.isInteger(value) || value < least || value > most) {
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  }
  return value;
};

/** Every command imports its code when it runs, so that `--help` stays quick. */
function program(frontEnds: FrontEnds, translate: Translate): Command {
  const root = new Command('chayixia')
    .description('查一下: searches, opens the pages, drops the junk and quotes its sources')
    .configureHelp({ styleTitle: translate, styleDescriptionText: translate })
    .version(PACKAGE.version)
    .exitOverride();
  root
    .command('ask')
    .description('answer one message')
    .argument('[message...]', 'such as "查一下 什么是 RAG"; query=… and url=… also work')
    .option('--file <path>', 'summarise this PDF, Word or text file, or answer the message from it')
    .option('--json', 'print the answer as one JSON object')
    .option('--engine <id>', 'search only this engine or platform; or multi, agent or browser')
    .option('--max <n>', 'the most results', wholeNumber(1, MAX_RESULTS))
    .option('--fresh', 'search again, whatever is cached')
    .option('--browser', 'open pages in Chromium')
    .option('--screenshot', 'save a picture of the page, or of the first result')
    .option('--full', "also print each page's whole text, as Markdown")
    .option('--full-crawl', "save the URL's whole site as one Markdown file")
    .option('--export <formats>', 'also save the answer or report: docx, pdf, md, csv, xlsx, json or notion')
    .option('--verbose', 'show why each result got its grade')
    .addOption(new Option('--mode <mode>', 'how to research').choices(RESEARCH_MODES))
    .addOption(new Option('--profile <profile>', 'which engines research uses').choices(SEARCH_PROFILES))
    .addOption(new Option('--detail <level>', 'the length of a report').choices(DETAIL_LEVELS))
    .action(async (words, flags) => (await import('./ask.ts')).ask(words, flags));
  root
    .command('start')
    .description('run the bots and the HTTP API that are set up; with none, chat in the terminal')
    .action(async () => (await import('./start.ts')).start(frontEnds.serve));
  root
    .command('web')
    .description('serve the web page and the HTTP API on this computer, and print the address')
    .option('--port <n>', 'by default API_PORT, or 8090', wholeNumber(0, 65535))
    .action(async (flags) => (await import('./web.ts')).web(flags, frontEnds));
  root
    .command('init')
    .description('ask for a bot token, check it, and write .env')
    .action(async () => (await import('./init.ts')).init(frontEnds.checks));
  root
    .command('doctor')
    .description('check settings, tokens, the proxy and each engine, and say how to fix what is wrong')
    .option('--engine <ids...>', 'check only these engines, even if they are suspended')
    .option('--save <folder>', "save the engines' replies, without cookies and keys, for engines replay")
    .option('--json', 'print one JSON object')
    .action(async (flags) => (await import('./doctor/doctor.ts')).doctor(flags, frontEnds.checks));
  root
    .command('model')
    .description('work with the local model')
    .command('install')
    .description('download the local model, for better answers and fact checks; run it again to resume')
    .action(async () => (await import('./model.ts')).modelInstall());
  root
    .command('login')
    .description('sign in to a platform in a browser window, so that admins and listed chats can search it')
    .argument('<platform>', 'such as zhihu or xiaohongshu')
    .action(async (platform) => (await import('./login.ts')).login(platform));
  root
    .command('backup')
    .description('copy the database to a new file, also while the bot is running')
    .argument('<file>', 'must not exist yet')
    .action(async (file) => (await import('./backup.ts')).backup(file));
  root
    .command('forget')
    .description('erase the searches made from the terminal and through MCP on stdio')
    .action(async () => (await import('./forget.ts')).forget());
  root
    .command('mcp')
    .description('serve search, read, verify and research to an MCP client, on stdio')
    .action(async () => (await import('./mcp.ts')).mcp(frontEnds));
  root
    .command('batch')
    .description('answer a file of queries, and write one table beside it; run it again to resume')
    .argument('<file>', 'txt, CSV or xlsx')
    .addOption(new Option('--format <format>', 'of the table').choices(['csv', 'xlsx', 'md', 'json']).default('csv'))
    .option('--fresh', 'search again, whatever is cached')
    .action(async (file, flags) => (await import('./batch.ts')).batch(file, flags));
  root
    .command('worker')
    .description('take searches and research from the queue at REDIS_URL')
    .action(async () => (await import('./worker.ts')).worker());
  root
    .command('engines')
    .description('work with search engines')
    .command('replay')
    .description('parse a saved reply, as the bot would')
    .argument('<id>', 'the engine')
    .argument('<file>', 'the body of the reply, gzipped or not')
    .option('--status <n>', 'its HTTP status', wholeNumber(100, 999))
    .option('--url <url>', 'the address of the request')
    .option('--query <text>', 'what was searched for')
    .option('--json', 'print one JSON object')
    .action(async (id, file, flags) => (await import('./replay.ts')).replay(id, file, flags));
  return root;
}

/** Returns the exit code: 0 for success, 1 for a failure, 2 for bad usage. */
export async function runCli(argv: string[], frontEnds: FrontEnds): Promise<number> {
  // A reader such as `head` may leave before the output ends.
  process.stdout.on('error', () => process.exit(0));
  try {
    await program(frontEnds, await systemTranslator()).parseAsync(argv);
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const { scrubber, parseSettings } = await import('../base/config.ts');
    const report =
      error instanceof UserError
        ? error.message
        : scrubber(parseSettings(process.env))((error as Error).stack ?? messageOf(error));
    process.stderr.write(`${report}\n`);
    return error instanceof UsageError ? 2 : 1;
  }
}
