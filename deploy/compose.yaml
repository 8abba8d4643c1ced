# The whole site on PostgreSQL and Redis, behind HTTPS. Settings go into .env: see docs/operators/install.md.
name: madsite

x-service: &service
  restart: unless-stopped
  logging: {driver: local}

x-madsite: &madsite
  <<: *service
  image: madsite
  pull_policy: never
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits: {nofile: 65536}
  # All processes need the same secret key and the same key for push.
  volumes: ["data:/data"]
  env_file: .env
  environment:
    DATABASE_URL: postgres://madsite:${POSTGRES_PASSWORD:?Set it in deploy/.env}@postgres/madsite
    REDIS_URL: redis://:${REDIS_PASSWORD:?Set it in deploy/.env}@redis
    MADSITE_PROXIES: "1"
    MADSITE_METRICS: 0.0.0.0:18000
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

x-web: &web
  <<: *madsite
  command: [web, --host, 0.0.0.0]
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/readyz')"]
    interval: 15s
    timeout: 10s
    start_period: 30s

services:
  proxy:
    <<: *service
    image: caddy:2
    ports: ["80:80", "443:443"]
    environment:
      MADSITE_URL: ${MADSITE_URL:?Set it in deploy/.env}
      MADSITE_WEBS: web1:8000 web2:8000
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]

  web1: *web
  web2: *web
  clocks:
    <<: *madsite
    command: [worker, --queue, clocks]
  slow:
    <<: *madsite
    command: [worker, --queue, slow]
  beat:
    <<: *madsite
    command: [beat]

  migrate:
    <<: *madsite
    build: {context: .., dockerfile: deploy/Dockerfile}
    command: [migrate]
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}

  postgres:
    <<: *service
    image: postgres:15
    # By default its log quotes a failed statement and its row, with every card.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse, -c, max_connections=200]
    environment:
      POSTGRES_USER: madsite
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    shm_size: 256m
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens on its socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, madsite]
      interval: 5s
      start_period: 60s

  redis:
    <<: *service
    image: redis:7
    # Nothing in Redis needs to outlive it.
    command: [redis-server, --save, "", --appendonly, "no", --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 5s

networks:
  default:
    # Else Docker relays IPv6 visitors from one address of its own, and they share one allowance of logins.
    enable_ipv6: true
    ipam:
      config: [{subnet: "fd6c:91e4:3b07::/64"}]

volumes:
  certificates:
  data:
  postgres:
