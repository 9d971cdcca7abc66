# docker compose up -d                      the bot alone
# docker compose --profile searxng up -d    and put SEARXNG_URL=http://searxng:8080 and SEARXNG_SECRET in .env
# docker compose --profile workers up -d    and put REDIS_URL=redis://valkey:6379 in .env
x-chayixia: &chayixia
  build: .
  env_file: .env
  init: true
  restart: unless-stopped
  stop_grace_period: 15s

services:
  bot:
    <<: *chayixia
    environment:
      DATA_DIR: /data
      # On the container's own loopback, for the health check.
      API_PORT: "8090"
    volumes:
      - data:/data
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:8090/health').then((reply) => process.exit(reply.ok ? 0 : 1))"]
      interval: 1m
      start_period: 30s

  worker:
    <<: *chayixia
    profiles: [workers]
    command: [worker]

  valkey:
    profiles: [workers]
    image: valkey/valkey:8-alpine
    # The bot's database is the record, so the queue needs no disk.
    command: [valkey-server, --save, "", --maxmemory-policy, noeviction]
    restart: unless-stopped

  searxng:
    profiles: [searxng]
    image: searxng/searxng
    environment:
      SEARXNG_SECRET: ${SEARXNG_SECRET:-}
    volumes:
      - ./deploy/searxng.yml:/etc/searxng/settings.yml:ro
    restart: unless-stopped

volumes:
  data:
