export const HELP = `
Usage: | 用法： | 用法：
Arguments: | 参数： | 參數：
Options: | 选项： | 選項：
Commands: | 命令： | 指令：
{} (choices: {}, default: {}) | {}（可选：{}；默认：{}） | {}（可選：{}；預設：{}）
{} (choices: {}) | {}（可选：{}） | {}（可選：{}）
display help for command | 显示帮助 | 顯示說明
output the version number | 显示版本号 | 顯示版本號
查一下: searches, opens the pages, drops the junk and quotes its sources | 查一下：搜索、打开网页、去掉垃圾，再引用来源的原话 | 查一下：搜尋、開啟網頁、濾掉垃圾，再引用來源的原話
answer one message | 回答一条消息 | 回答一則訊息
such as "查一下 什么是 RAG"; query=… and url=… also work | 例如“查一下 什么是 RAG”；也可以写 query=… 和 url=… | 例如「查一下 什麼是 RAG」；也可以寫 query=… 和 url=…
summarise this PDF, Word or text file, or answer the message from it | 总结这个 PDF、Word 或文本文件，或根据它回答问题 | 總結這個 PDF、Word 或文字檔，或根據它回答問題
print the answer as one JSON object | 把答案输出为一个 JSON 对象 | 把答案輸出為一個 JSON 物件
search only this engine or platform; or multi, agent or browser | 只搜这个引擎或平台；也可以是 multi、agent 或 browser | 只搜這個引擎或平台；也可以是 multi、agent 或 browser
the most results | 最多几条结果 | 最多幾筆結果
search again, whatever is cached | 不用缓存，重新搜索 | 不用快取，重新搜尋
open pages in Chromium | 用 Chromium 打开网页 | 用 Chromium 開啟網頁
save a picture of the page, or of the first result | 保存网页或第一条结果的截图 | 儲存網頁或第一筆結果的截圖
also print each page's whole text, as Markdown | 同时以 Markdown 输出每个网页的全文 | 同時以 Markdown 輸出每個網頁的全文
save the URL's whole site as one Markdown file | 把整个网站存成一个 Markdown 文件 | 把整個網站存成一個 Markdown 檔
also save the answer or report: docx, pdf, md, csv, xlsx, json or notion | 同时保存答案或报告：docx、pdf、md、csv、xlsx、json 或 notion | 同時儲存答案或報告：docx、pdf、md、csv、xlsx、json 或 notion
show why each result got its grade | 显示每条结果的评级理由 | 顯示每筆結果的評級理由
how to research | 研究的方式 | 研究的方式
which engines research uses | 研究用哪些引擎 | 研究用哪些引擎
the length of a report | 报告的篇幅 | 報告的篇幅
run the bots and the HTTP API that are set up; with none, chat in the terminal | 运行已配置的机器人和 HTTP API；都没有时在终端里对话 | 執行已設定的機器人和 HTTP API；都沒有時在終端機裡對話
serve the web page and the HTTP API on this computer, and print the address | 在本机提供网页和 HTTP API，并显示地址 | 在本機提供網頁和 HTTP API，並顯示網址
by default API_PORT, or 8090 | 默认为 API_PORT 或 8090 | 預設為 API_PORT 或 8090
ask for a bot token, check it, and write .env | 输入并验证机器人令牌，写入 .env | 輸入並驗證機器人權杖，寫入 .env
check settings, tokens, the proxy and each engine, and say how to fix what is wrong | 检查设置、令牌、代理和每个引擎，并给出修复办法 | 檢查設定、權杖、代理和每個引擎，並提供修復方法
check only these engines, even if they are suspended | 只检查这些引擎，已暂停的也查 | 只檢查這些引擎，已暫停的也查
save the engines' replies, without cookies and keys, for engines replay | 保存引擎的响应（不含 Cookie 和密钥），供 engines replay 使用 | 儲存引擎的回應（不含 Cookie 和金鑰），供 engines replay 使用
print one JSON object | 输出一个 JSON 对象 | 輸出一個 JSON 物件
work with the local model | 管理本地模型 | 管理本機模型
download the local model, for better answers and fact checks; run it again to resume | 下载本地模型，让回答和核实更准；再次运行可续传 | 下載本機模型，讓回答和查核更準；再次執行可續傳
sign in to a platform in a browser window, so that admins and listed chats can search it | 在浏览器窗口里登录平台，供管理员和名单内的聊天搜索 | 在瀏覽器視窗登入平台，供管理員和名單內的聊天搜尋
such as zhihu or xiaohongshu | 例如 zhihu 或 xiaohongshu | 例如 zhihu 或 xiaohongshu
copy the database to a new file, also while the bot is running | 把数据库复制到新文件，机器人运行时也可以 | 把資料庫複製到新檔案，機器人執行時也可以
must not exist yet | 必须是还不存在的文件 | 必須是還不存在的檔案
erase the searches made from the terminal and through MCP on stdio | 清除在终端和通过 stdio MCP 做过的搜索 | 清除在終端機和透過 stdio MCP 做過的搜尋
serve search, read, verify and research to an MCP client, on stdio | 通过 stdio 向 MCP 客户端提供搜索、阅读、核实和研究 | 透過 stdio 向 MCP 用戶端提供搜尋、閱讀、查核和研究
answer a file of queries, and write one table beside it; run it again to resume | 回答文件里的每个问题，在旁边写出一张表；再次运行可继续 | 回答檔案裡的每個問題，在旁邊寫出一張表；再次執行可繼續
txt, CSV or xlsx | txt、CSV 或 xlsx | txt、CSV 或 xlsx
of the table | 表格的格式 | 表格的格式
take searches and research from the queue at REDIS_URL | 从 REDIS_URL 的队列领取搜索和研究任务 | 從 REDIS_URL 的佇列領取搜尋和研究工作
work with search engines | 管理搜索引擎 | 管理搜尋引擎
parse a saved reply, as the bot would | 像机器人那样解析一份保存的响应 | 像機器人那樣解析一份儲存的回應
the engine | 引擎 | 引擎
the body of the reply, gzipped or not | 响应的正文，可以是 gzip 压缩的 | 回應的內文，可以是 gzip 壓縮的
its HTTP status | 它的 HTTP 状态码 | 它的 HTTP 狀態碼
the address of the request | 请求的地址 | 請求的網址
what was searched for | 搜索的内容 | 搜尋的內容
`;
