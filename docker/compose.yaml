# From the repository's root: docker compose -f docker/compose.yaml up --build -d
name: linefall

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    stop_grace_period: 150s    # drain_seconds, and time to save what is then cut short.
    environment:
      LINEFALL_CONFIG: /etc/linefall/linefall.toml
    ports:
      - "7450:7450"            # The game, for everyone.
      - "127.0.0.1:7451:7451"  # HTTP, for this machine only.
    volumes:
      - data:/data             # The records, the bans, the password and the server's key.
      # The whole folder: a mount of one file misses an edit that replaces the file.
      - .:/etc/linefall:ro
    ulimits:
      nofile: 65536
    logging:
      driver: local            # It rotates its files, which Docker's default does not.
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
