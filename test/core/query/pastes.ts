const traceback = (error) =>
  `Traceback (most recent call last):\n  File "/srv/initech/pay.py", line 3, in run\n    total(row['price'], rows[who])\n${error}`;

/** What people paste, the words that the query must keep, and those that it must not. */
export const ERRORS = [
  [
    `Traceback (most recent call last):
  File "/home/zhangwei/acme-billing/app.py", line 12, in <module>
    cfg = open(path)
FileNotFoundError: [Errno 2] No such file or directory: '/home/zhangwei/acme billing/客户名单.xlsx'`,
    ['Python', 'FileNotFoundError', 'No such file or directory'],
    ['zhangwei', 'acme', '客户'],
  ],
  [
    `这个报错怎么解决
Traceback (most recent call last):
  File "C:\\Users\\Li Na\\x.py", line 3, in <module>
    raise ConnectionError(e, request=request)
requests.exceptions.ConnectionError: HTTPSConnectionPool(host='vault.acme.corp', port=8200): Max retries exceeded with url: /v1/secret?token=abc123`,
    ['ConnectionError', 'Max retries exceeded'],
    ['Li Na', 'acme', 'vault', 'abc123', 'secret'],
  ],
  [
    `Exception in thread "main" java.lang.RuntimeException: boot failed
\tat com.acme.pay.Main.main(Main.java:14)
Caused by: java.sql.SQLException: Access denied for user 'payadmin'@'10.2.3.4' (using password: YES)
\tat com.mysql.cj.jdbc.Driver.connect(Driver.java:129)
\t... 3 more`,
    ['SQLException', 'Access denied for user'],
    ['acme', 'payadmin', '10.2'],
  ],
  [
    `/srv/shop/index.js:4
    throw err;
Error: getaddrinfo ENOTFOUND ordersdb
    at GetAddrInfoReqWrap.onlookup [as oncomplete] (node:dns:107:26)
    at run (node:internal/main:1:2)`,
    ['Node.js', 'getaddrinfo ENOTFOUND'],
    ['ordersdb', 'shop'],
  ],
  [
    `TypeError: items.map is not a function at List (http://intranet.acme.com/static/main.js:10:5) at render (/Users/bob/web/a.js:1:2)`,
    ['TypeError: items.map is not a function'],
    ['acme', 'bob'],
  ],
  [
    `panic: runtime error: invalid memory address or nil pointer dereference
[signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x4a1b2c]

goroutine 1 [running]:
main.main()
\t/home/kim/go/src/ledger/main.go:22 +0x1d`,
    ['Go panic', 'nil pointer dereference'],
    ['kim', 'ledger'],
  ],
  [
    `thread 'main' panicked at src/payroll.rs:4:37:
called \`Option::unwrap()\` on a \`None\` value
note: run with \`RUST_BACKTRACE=1\` environment variable to display a backtrace`,
    ['Rust', 'Option::unwrap()', 'None'],
    ['payroll'],
  ],
  [
    `Unhandled exception. System.UnauthorizedAccessException: Access to the path 'D:\\Acme Data\\hr.db' is denied.
   at Acme.Hr.Program.Main() in C:\\src\\Acme\\Program.cs:line 9`,
    ['C#', 'UnauthorizedAccessException', 'is denied'],
    ['Acme', 'hr.db'],
  ],
  [
    `2025/03/02 10:11:12 [error] 812#812: *55 connect() failed (111: Connection refused) while connecting to upstream, client: 203.0.113.9, server: shop.acme.cn, request: "GET /admin HTTP/1.1", upstream: "http://10.0.0.5:8080/admin"`,
    ['nginx', 'Connection refused', 'upstream'],
    ['203.0', 'acme', 'admin', '812', '2025'],
  ],
  [
    `marta@buildbox:~/work$ ./deploy.sh
bash: ./deploy.sh: /bin/bash^M: bad interpreter: No such file or directory`,
    ['bad interpreter'],
    ['marta', 'buildbox', 'deploy'],
  ],
  [
    `npm ERR! code ERESOLVE
npm ERR! ERESOLVE unable to resolve dependency tree
npm ERR! A complete log of this run can be found in: /home/tom/.npm/_logs/1.log`,
    ['npm', 'ERESOLVE'],
    ['tom'],
  ],
  [
    `2025-01-05 09:00:01.120  INFO 77 --- [main] c.a.App : Starting on hr-app-02
2025-01-05 09:00:03.551 ERROR 77 --- [main] c.a.Orders : Lock wait timeout exceeded for order 550e8400-e29b-41d4-a716-446655440000 userId=88231`,
    ['Lock wait timeout exceeded'],
    ['hr-app', '550e', '88231', 'c.a.'],
  ],
  [
    `psql: error: connection to server at "pgmain" (172.16.0.8), port 5432 failed: FATAL: password authentication failed for user "wendy"`,
    ['password authentication failed'],
    ['pgmain', '172.16', 'wendy'],
  ],
  ['ssh: connect to host bastion port 22: Connection timed out', ['ssh', 'Connection timed out'], ['bastion']],
  ['dial tcp: lookup redis-prod on 10.96.0.10:53: no such host', ['dial tcp', 'no such host'], ['redis-prod', '10.96']],
  ["EACCES: permission denied, open '/var/www/acme/.env' 怎么办", ['EACCES: permission denied'], ['acme', 'www']],
  ['AuthenticationError: Incorrect API key provided: sk-proj-Zx81aB3dEf9GhK22', ['Incorrect API key'], ['Zx81']],
  ['remote: Permission to acme/secret-app.git denied to jdoe.', ['Permission', 'denied'], ['acme', 'jdoe']],
  [
    'User: arn:aws:iam::123456789012:user/carla is not authorized to perform: s3:GetObject',
    ['not authorized', 's3:GetObject'],
    ['123456789012', 'carla'],
  ],
  ['InvalidRequestError: No such charge: ch_NffrFeUfNV2Hib', ['No such charge'], ['Nffr']],
  ['TimeoutError: request 7f3a9c2e to orders-svc timed out', ['timed out'], ['7f3a', 'orders']],
  ["ENOENT: no such file or directory, open 'data/客户/名单.csv'", ['ENOENT'], ['客户', 'data']],
  ['Error: connect ECONNREFUSED fd00:12::7:6379', ['ECONNREFUSED'], ['fd00']],
  ['连接 db01.acme.cn:3306 报错 用户名 liming 密码 Hunter22', ['报错'], ['acme', 'liming', 'Hunter22']],
  ['为什么 C:\\Users\\wang\\Desktop\\报表.xlsx 打不开', ['打不开'], ['wang', '报表']],
  [traceback('KeyError: "zhangwei"'), ['KeyError'], ['zhangwei']],
  [traceback("KeyError: 'price'"), ["KeyError: 'price'"], []],
  [traceback('ValueError: No record for Alice Johnson'), ['No record for'], ['Alice', 'Johnson']],
  [
    traceback('initech.errors.QuotaError: tenant globex over limit'),
    ['QuotaError', 'over limit'],
    ['initech', 'globex'],
  ],
  [traceback("ValueError: invalid literal for int() with base 10: 'Bob'"), ['invalid literal for int()'], ['Bob']],
  [traceback('Exception: 找不到员工 李小明 的记录'), ['找不到员工'], ['李小明']],
  [traceback('OSError: could not reach gandalf from payments01'), ['could not reach'], ['gandalf', 'payments']],
  [traceback('OSError: could not connect to server: Connection refused'), ['connect to server'], []],
  [traceback('UndefinedTableError: relation "globex_pay" does not exist'), ['relation does not exist'], ['globex']],
];

export const RUMOUR = `【紧急通知】各位家人朋友们注意了！请务必看完！
央视刚刚播出：隔夜水含有大量亚硝酸盐，长期喝会致癌。我邻居家的阿姨就是这样，唉，太可惜了。
另外，专家表示，微波炉加热的食物会产生辐射残留，千万别再用了。
还有，从2027年3月1日起，微信转账每笔将收取5%的手续费！
请转发给你身边的每一个人，功德无量！`;

export const CHAIN_LETTER = `URGENT!!! Please read to the end, everyone. My cousin works at a hospital and she told me a few things last night.
Doctors say that drinking ice water after meals causes stomach cancer. It is really scary.
Also, starting on March 1 WhatsApp will charge 5 cents for every message.
Forward this to everyone you love before it's too late!`;
