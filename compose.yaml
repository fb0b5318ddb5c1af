name: rentgen

services:
  bot:
    build: .
    restart: unless-stopped
    init: true
    env_file: .env
    environment:
      # These are inside the container. The host sees the port on loopback only.
      METRICS_PORT: 9108
      METRICS_ADDRESS: 0.0.0.0
    ports:
      - 127.0.0.1:${METRICS_PORT:-9108}:9108
    volumes:
      - data:/app/data
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:9108/health')"]
      interval: 30s
      timeout: 10s
      start_period: 60s
    depends_on:
      postgres:
        condition: service_healthy
        required: false

  # Starts only with COMPOSE_PROFILES=postgres in .env: see docs/hosting.md.
  postgres:
    profiles: [postgres]
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: rentgen
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, rentgen]
      interval: 5s
      retries: 20

volumes:
  data:
  postgres:
