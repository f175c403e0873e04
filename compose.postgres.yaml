# The same server on PostgreSQL. Set POSTGRES_PASSWORD, for instance in a file named .env.
services:
  showhand:
    extends:
      file: compose.yaml
      service: showhand
    environment:
      SHOWHAND_DB: postgresql://showhand@postgres/showhand
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: showhand
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "showhand"]
      interval: 2s
      retries: 30

volumes:
  postgres:
