# A district's deployment. docs/operations.md says how to start it.
name: cubetutor

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      SITE: ${CUBETUTOR_SITE:-localhost}
      TLS: ${CUBETUTOR_TLS:-internal}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks: [front]
    depends_on:
      app: {condition: service_healthy}
    healthcheck:
      test: [CMD, wget, --quiet, --spider, "http://127.0.0.1:2019/config/"]
      interval: 15s

  app: # Its health check is in the Dockerfile.
    build: .
    restart: unless-stopped
    deploy:
      replicas: ${CUBETUTOR_REPLICAS:-2}
    environment:
      CUBETUTOR_DATABASE_URL: postgresql://cubetutor@postgres/cubetutor
      CUBETUTOR_DATABASE_PASSWORD_FILE: /run/secrets/postgres-password
      CUBETUTOR_REDIS_URL: redis://redis
      CUBETUTOR_REDIS_PASSWORD_FILE: /run/secrets/redis-password
      FORWARDED_ALLOW_IPS: "*" # The app publishes no port, so requests come only through the proxy.
    secrets: [postgres-password, redis-password]
    volumes:
      - data:/data
      - keys:/keys
    networks: [front, back]
    cap_drop: [ALL]
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}

  postgres:
    image: postgres:16
    restart: unless-stopped
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: cubetutor
      POSTGRES_PASSWORD_FILE: /run/secrets/postgres-password
    secrets: [postgres-password]
    volumes:
      - database:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=cubetutor]
      interval: 5s
      start_period: 1m

  redis:
    image: redis:7
    restart: unless-stopped
    user: redis
    command: [sh, -c, 'exec redis-server --save "" --requirepass "$$(cat /run/secrets/redis-password)"']
    secrets: [redis-password]
    networks: [back]
    healthcheck:
      test: [CMD-SHELL, 'REDISCLI_AUTH="$$(cat /run/secrets/redis-password)" redis-cli ping | grep -q PONG']
      interval: 5s

networks:
  front:
  back:
    internal: true

volumes:
  certificates:
  data:
  database:
  keys:

secrets:
  postgres-password:
    file: deploy/secrets/postgres-password
  redis-password:
    file: deploy/secrets/redis-password
