# One server on SQLite. The configuration, the database and its backups are in ./data.
services:
  showhand:
    build: .
    init: true
    restart: unless-stopped
    user: "${SHOWHAND_USER:-1000:1000}" # the owner of ./data
    ports:
      - "${SHOWHAND_LISTEN:-127.0.0.1:8000}:8000"
    volumes:
      - ./data:/data
    environment:
      SHOWHAND_CONFIG: /data/showhand.toml
      LANGUAGE: ${LANGUAGE:-${LANG:-en}}
