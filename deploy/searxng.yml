# For an instance that only the bot can reach. JSON is off by default, and the limiter would refuse a bot.
use_default_settings: true
server:
  limiter: false
search:
  formats: [html, json]
