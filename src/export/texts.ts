import { defineTexts } from '../base/lang.ts';
import { CLAIM_NOT_SEARCHED } from '../base/wording.ts';

export const EXPORT_TEXTS = defineTexts({
  'zh-CN': {
    resultColumns: ['标题', '序号', '链接', '网站', '评级', '发布日期', '标签', '摘要', '引文'],
    batchColumns: ['问题', '行号', '状态', '回答', '最佳结果', '链接', '评级', '其他来源', '搜索时间'],
    batchName: '批量搜索结果',
    headings: { answer: '回答', conflicts: '来源不一致', results: '结果', removed: '已移除' },
    statuses: { ok: '成功', 'nothing-found': '没有找到', unavailable: '暂时无法搜索', refused: '未执行' },
    problems: {
      empty: '问题为空',
      'too-long': '问题太长',
      quota: '额度已用完',
      busy: '正忙',
      failures: '失败次数过多',
      banned: '已被停用',
      cancelled: '已取消',
      internal: '内部错误',
      page: '页面无法打开',
    },
    verdicts: {
      supported: '来源称其属实',
      refuted: '来源称其不实',
      conflicting: '来源说法不一',
      insufficient: '证据不足',
    },
    detail: (subject: string, detail: string) => `${subject}：${detail}`,
    searchedAt: '搜索时间',
    asOf: (date: string) => `截至 ${date}`,
    outdated: '旧信息',
    notSearched: CLAIM_NOT_SEARCHED['zh-CN'],
    unanswered: '没有网页给出明确答案',
  },
  'zh-TW': {
    resultColumns: ['標題', '序號', '連結', '網站', '評級', '發布日期', '標籤', '摘要', '引文'],
    batchColumns: ['問題', '列號', '狀態', '回答', '最佳結果', '連結', '評級', '其他來源', '搜尋時間'],
    batchName: '批次搜尋結果',
    headings: { answer: '回答', conflicts: '來源不一致', results: '結果', removed: '已移除' },
    statuses: { ok: '成功', 'nothing-found': '沒有找到', unavailable: '暫時無法搜尋', refused: '未執行' },
    problems: {
      empty: '問題是空的',
      'too-long': '問題太長',
      quota: '額度已用完',
      busy: '忙碌中',
      failures: '失敗次數過多',
      banned: '已被停用',
      cancelled: '已取消',
      internal: '內部錯誤',
      page: '頁面無法開啟',
    },
    verdicts: {
      supported: '來源稱其屬實',
      refuted: '來源稱其不實',
      conflicting: '來源說法不一',
      insufficient: '證據不足',
    },
    detail: (subject, detail) => `${subject}：${detail}`,
    searchedAt: '搜尋時間',
    asOf: (date) => `截至 ${date}`,
    outdated: '舊資訊',
    notSearched: CLAIM_NOT_SEARCHED['zh-TW'],
    unanswered: '沒有網頁給出明確答案',
  },
  en: {
    resultColumns: ['Title', 'Number', 'URL', 'Site', 'Grade', 'Published', 'Labels', 'Summary', 'Quoted'],
    batchColumns: ['Query', 'Row', 'Status', 'Answer', 'Best result', 'URL', 'Grade', 'Other sources', 'Searched'],
    batchName: 'batch results',
    headings: {
      answer: 'Answer',
      conflicts: 'Sources disagree',
      results: 'Results',
      removed: 'Removed',
    },
    statuses: { ok: 'OK', 'nothing-found': 'Nothing found', unavailable: 'Search unavailable', refused: 'Not run' },
    problems: {
      empty: 'empty question',
      'too-long': 'question too long',
      quota: 'quota used up',
      busy: 'busy',
      failures: 'too many failures',
      banned: 'banned',
      cancelled: 'cancelled',
      internal: 'internal error',
      page: 'page could not be opened',
    },
    verdicts: {
      supported: 'Sources say it is true',
      refuted: 'Sources say it is false',
      conflicting: 'Sources disagree',
      insufficient: 'Not enough evidence',
    },
    detail: (subject, detail) => `${subject}: ${detail}`,
    searchedAt: 'Searched',
    asOf: (date) => `as of ${date}`,
    outdated: 'outdated',
    notSearched: CLAIM_NOT_SEARCHED.en,
    unanswered: 'No page answers this',
  },
});

export const BATCH_FILE_TEXTS = defineTexts({
  'zh-CN': {
    tooLarge: (megabytes: number) => `文件超过 ${megabytes} MB。请只保留问题所在的列，或拆成几个文件。`,
    tooMany: (limit: number) => `文件里的问题超过 ${limit} 个。请拆成几个文件。`,
    tooLong: (limit: number) => `文件超过 ${limit} 行。请删去空行，或拆成几个文件。`,
    sheetTooLarge: '这个工作簿展开后太大。请把问题复制到新的工作簿，或另存为“CSV UTF-8”。',
    format: '只能读取 .txt、.csv、.tsv 和 .xlsx 文件。请另存为其中一种。',
    encoding: '文件里有无法识别的字符。请在 Excel 中另存为“CSV UTF-8”或 .xlsx，或在记事本中把编码选为 UTF-8。',
    damaged: '无法作为 .xlsx 打开：文件已损坏、设有密码或是别的格式。请在 Excel 中另存为不带密码的 .xlsx。',
    quote: (row: number) => `第 ${row} 行的引号没有闭合。请补上或删去这个引号。`,
    strayCells: (row: number) => `第 ${row} 行的列数比表头多。问题里若有分隔符，请给它加上双引号。`,
    headerOrQuery: (row: number) =>
      `无法确定第 ${row} 行是表头还是问题。若是表头，请删去它上面的行；若是问题，请删去它前面的空行。`,
    whichColumn: '有好几列文字，无法确定哪一列是问题。请在那一列上方加上表头“问题”。',
    empty: '文件里没有问题。请每行写一个。',
  },
  'zh-TW': {
    tooLarge: (megabytes) => `檔案超過 ${megabytes} MB。請只保留問題所在的欄，或拆成幾個檔案。`,
    tooMany: (limit) => `檔案裡的問題超過 ${limit} 個。請拆成幾個檔案。`,
    tooLong: (limit) => `檔案超過 ${limit} 列。請刪除空白列，或拆成幾個檔案。`,
    sheetTooLarge: '這個活頁簿展開後太大。請把問題複製到新的活頁簿，或另存為「CSV UTF-8」。',
    format: '只能讀取 .txt、.csv、.tsv 和 .xlsx 檔案。請另存為其中一種。',
    encoding: '檔案裡有無法辨識的字元。請在 Excel 中另存為「CSV UTF-8」或 .xlsx，或在記事本中把編碼選為 UTF-8。',
    damaged: '無法以 .xlsx 開啟：檔案已損毀、設有密碼或是別的格式。請在 Excel 中另存為沒有密碼的 .xlsx。',
    quote: (row) => `第 ${row} 列的引號沒有成對。請補上或刪除這個引號。`,
    strayCells: (row) => `第 ${row} 列的欄數比標題列多。問題裡若有分隔符號，請為它加上雙引號。`,
    headerOrQuery: (row) =>
      `無法確定第 ${row} 列是標題還是問題。若是標題，請刪除它上面的列；若是問題，請刪除它前面的空白列。`,
    whichColumn: '有好幾欄文字，無法確定哪一欄是問題。請在那一欄上方加上標題「問題」。',
    empty: '檔案裡沒有問題。請每列寫一個。',
  },
  en: {
    tooLarge: (megabytes) => `The file is over ${megabytes} MB. Keep only the column of queries, or split the file.`,
    tooMany: (limit) => `The file has more than ${limit} queries. Split it into several files.`,
    tooLong: (limit) => `The file has more than ${limit} lines. Remove the empty ones, or split the file.`,
    sheetTooLarge:
      'The workbook is too large once unpacked. Copy the queries into a new one, or save it as "CSV UTF-8".',
    format: 'Only .txt, .csv, .tsv and .xlsx files can be read. Save the file as one of these.',
    encoding:
      'The file has characters that cannot be read. In Excel, save it as "CSV UTF-8" or .xlsx; in Notepad, choose the encoding UTF-8.',
    damaged:
      'The file does not open as .xlsx: it is damaged, has a password or is in another format. In Excel, save it as .xlsx without a password.',
    quote: (row) => `A quotation mark in row ${row} is never closed. Close it or remove it.`,
    strayCells: (row) =>
      `Row ${row} has more columns than the header. If its query holds a separator, put the query in double quotes.`,
    headerOrQuery: (row) =>
      `It is unclear whether row ${row} is a header or a query. For a header, remove the rows above it; for a query, remove the empty row before it.`,
    whichColumn:
      'Several columns hold text, so it is unclear which has the queries. Put the header "query" above that one.',
    empty: 'The file has no queries. Write one in each row.',
  },
});

export type ExportTexts = (typeof EXPORT_TEXTS)['en'];
export type BatchFileTexts = (typeof BATCH_FILE_TEXTS)['en'];
