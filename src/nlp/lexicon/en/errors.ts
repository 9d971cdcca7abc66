import { wordList } from '../../word-list.ts';

/** How programs say that something went wrong. */
export const FAILURES =
  wordList(`denied, refused, failed, failure, cannot, can't, couldn't, could not, unable to, not found, no such, timed out, timeout, invalid, incorrect, does not exist, not permitted
  not allowed, not authorized, unauthorized, forbidden, unreachable, unknown, unexpected, undefined, already in use, already exists, exceeded, expired, rejected, out of range, out of memory, not known, sudoers, no space left`);

/** In an error message, the value after one of these belongs to the user. */
export const PRIVATE_FIELDS =
  wordList(`user, username, user name, login, role, account, owner, email, tenant, customer, client, host, hostname, host name, server, server at, address, domain, upstream, node, pod, pods
  namespace, cluster, container, bucket, database, db, schema, project, repository, directory, file, path, password, passwd, pwd, token, secret, key, api key, apikey, key provided, credential, session, cookie, id, uid, pid`);

/** A quoted value after one of these is the user's data, or a name in it. */
export const BEFORE_DATA =
  wordList(`input string, input, with base 10, with base 16, to float, to int, from string, invalid value, input value, time data, name is, relation, table, constraint, index
  collection, queue, topic, channel, group, service, secrets, deployment, organization, workspace, employee, member`);

/** A word after one of these is a name, unless it is an ordinary word of error messages. */
export const BEFORE_BARE_NAME =
  wordList(`tenant, customer, employee, patient, member, organization, organisation, workspace, owned by, created by, locked by, assigned to, belongs to
  reach, ping, contact, connect to, connecting to, connection to, login for, record for, order for, account for, access for`);
export const ORDINARY_WORDS =
  wordList(`id, name, number, data, record, type, function, variable, field, access, found, limit, quota, already, must, cannot, does, with, because, within
  server, host, database, db, service, network, remote, local, localhost, peer, proxy, upstream, backend, endpoint, registry, daemon, socket, port, api, node
  cluster, broker, master, leader, bus, display, device, target, url, site, internet, support, administrator, admin, user, timeout, error, failure, lost, reset, github`);

/** The next word is a host or a user, even without quotes. */
export const BEFORE_PRIVATE_NAME =
  wordList(`enotfound, eai_again, lookup, resolve host, resolve hostname, unknown host, connect to host, connecting to host, on host, for user, as user, invalid user, unknown user
  denied to, password for, unknownhostexception, bearer, key provided`);

/** Words with a slash that are no path. */
export const SLASHED_WORDS = wordList(
  'username/password, user/password, key/value, date/time, src/dst, i/o, and/or, tcp/ip, n/a, read/write, input/output, ssl/tls, c/c++',
);

export const FILE_EXTENSIONS =
  wordList(`js, mjs, cjs, ts, tsx, jsx, vue, py, java, kt, go, rs, cs, cpp, c, h, rb, php, sh, json, yml, yaml, toml, ini, conf, env, xml, txt, log, csv, xls, xlsx, doc, docx, pdf
  png, jpg, zip, sql, db, pem, key, sock`);

/** Their names say nothing about their owner. */
export const COMMON_FILES = wordList(
  'package.json, tsconfig.json, requirements.txt, setup.py, pyproject.toml, pom.xml, cargo.toml, go.mod, nginx.conf, docker-compose.yml',
);

/** The last label of a host on a private network. */
export const LOCAL_SUFFIXES = wordList(
  'local, localdomain, internal, intranet, intra, lan, corp, home, svc, test, example, invalid, prod, staging, private',
);

/** Programs that name themselves in their logs. */
export const PROGRAMS = wordList(
  'nginx, apache, docker, kubectl, mysql, postgres, redis, mongodb, npm, pip, cargo, gradle, maven, webpack, vite, systemd, sshd, git, django, flask, pandas',
);
