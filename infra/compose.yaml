# Two nodes on one durable Redis, behind nginx. Beside this file, put:
#   tls/fullchain.pem and tls/privkey.pem
#   .env, with REDIS_PASSWORD (letters and digits, as it goes in a URL) and any RIPOSTE_ settings
# Then: docker compose -f infra/compose.yaml up --build --detach
name: riposte

x-node: &node
  build:
    context: ..
    dockerfile: infra/Dockerfile
  env_file: .env
  environment:
    REDIS_URL: redis://:${REDIS_PASSWORD:?set it in infra/.env}@redis:6379
    # Only the proxy can reach a node, as no node publishes a port.
    RIPOSTE_TRUST_PROXY: "1"
  depends_on:
    redis: { condition: service_healthy }
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  cap_drop: [ALL]

services:
  node1: *node
  node2: *node

  redis:
    image: redis:7.4-bookworm
    command: [redis-server, /etc/redis.conf, --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    volumes:
      - ./redis.conf:/etc/redis.conf:ro
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

  proxy:
    image: nginx:1.28
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ./tls:/etc/nginx/tls:ro
    # nginx looks the nodes up once, so it restarts when they are replaced.
    depends_on:
      node1: { condition: service_healthy, restart: true }
      node2: { condition: service_healthy, restart: true }
    restart: unless-stopped

volumes:
  redis:
